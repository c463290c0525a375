/** The offer of a rematch, which follows what becomes of it. */

import { onAgenda } from "../api/agenda.js";
/** @import { Match } from "bergen-client" */
import { api } from "../api/client.js";
import { takeSeat } from "../api/seating.js";
import { actionButton } from "../ui/controls.js";
import { fillOnChange, h } from "../ui/dom.js";
import { cancellationSentence } from "../ui/narration.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";

/**
 * @param {Match} finished
 * @param {AbortSignal} signal
 * @param {HTMLElement} [beside] A second button, to stand next to Rematch.
 */
export function rematchOffer(finished, signal, beside) {
  const news = h("p", { role: "status" });
  const button = actionButton(_("Rematch"), () => askForRematch(finished, signal), "primary");
  const seated = finished.you !== null && !finished.imported;
  let latestLook = 0;

  async function look() {
    const thisLook = ++latestLook;
    const rematch = await rematchOf(
      await api.getMatch({ match_id: finished.id }, { signal }),
      signal,
    );
    if (thisLook !== latestLook) return;
    fillOnChange(news, [rematch?.id, rematch?.version], () => rematch && tell(rematch));
    button.hidden = rematch?.status === "active";
  }

  // An offer is no event of the finished match: it comes to the inbox.
  if (seated) onAgenda(() => look().catch(report), signal);
  const buttons = h("div", { class: "buttons" }, seated && button, beside);
  return h("div", { class: "rematch" }, news, buttons);
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 * @returns {Promise<Match | null>}
 */
async function rematchOf({ rematch_id }, signal) {
  return rematch_id ? api.getMatch({ match_id: rematch_id }, { signal }) : null;
}

/** @param {Match} rematch */
function tell(rematch) {
  const table = `#/match/${rematch.id}`;
  switch (rematch.status) {
    case "waiting":
      return rematch.you
        ? [_("You are waiting for the rematch."), " ", h("a", { href: table }, _("Go to it"))]
        : _("A rematch has been offered.");
    case "active":
      return [_("The rematch is being played."), " ", h("a", { href: table }, _("Go to it"))];
    case "finished":
      return [_("The rematch has been played."), " ", h("a", { href: table }, _("See its result"))];
    default:
      return [_("The rematch is off."), " ", cancellationSentence(rematch)];
  }
}

/**
 * A match has only one rematch, so a further one is asked of the last that was played.
 * @param {Match} finished
 * @param {AbortSignal} signal
 */
async function askForRematch(finished, signal) {
  let last = finished;
  /** @type {Match | null} */
  let next = await api.getMatch({ match_id: finished.id }, { signal });
  while (next?.status === "finished") {
    last = next;
    next = await rematchOf(last, signal);
  }
  await takeSeat("rematch", signal, { match_id: last.id, auto_draw: finished.you?.auto_draw });
}
