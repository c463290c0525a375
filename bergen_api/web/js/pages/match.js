/** `#/match/ID`: the waiting room, then the table. */

/** @import { Match } from "bergen-client" */
import { api } from "../api/client.js";
import { matchUpdates } from "../api/follow.js";
import { cardPage, showPage } from "../router.js";
import { cancellation } from "../table/cancellation.js";
import { Table } from "../table/table.js";
import { ownStepDone, waitingRoom } from "../table/waiting-room.js";
import { fillOnChange, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { nudge } from "../ui/sounds.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function matchPage(signal, id) {
  const match = await api.getMatch({ match_id: id, after: 0 }, { signal });
  if (match.hand) return new Table(match, signal).element;

  if (match.status === "cancelled") {
    return cardPage("This match was cancelled", ...cancellation(match, signal));
  }
  const room = h("section", { class: "card narrow" });
  waitForTheDeal(room, match, signal).catch(report);
  return room;
}

/**
 * @param {HTMLElement} room
 * @param {Match} waiting
 * @param {AbortSignal} signal
 */
async function waitForTheDeal(room, waiting, signal) {
  /** @param {Match} match */
  const show = (match) => fillOnChange(room, match.version, () => waitingRoom(match, signal));
  show(waiting);
  for await (const match of matchUpdates(waiting, signal)) {
    // News of the visitor's own step may overtake its answer, which a new page would never hear.
    await ownStepDone();
    signal.throwIfAborted();
    if (match.status === "active" && match.you) nudge();
    if (match.status !== "waiting") return showPage();
    show(match);
  }
}
