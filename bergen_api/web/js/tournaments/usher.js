/** Takes an entrant to their table when a round begins, and back when their match ends. */

import { onAgenda, runningMatches } from "../api/agenda.js";
/** @import { ListedMatch, Match } from "bergen-client" */
import { api, BEYOND_THE_PAGE } from "../api/client.js";
import { addNotes, notesOn } from "../match-notes.js";
import { addressParts, navigate, onAddressChange } from "../router.js";
import { isLive } from "../shell/reminders.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nudge } from "../ui/sounds.js";
import { _ } from "../words.js";
import { addressOfTournament } from "./words.js";

/** How long the result stays on show. */
const LINGER_MS = 8000;
/** Someone who opens a match that ended longer ago than this has come to look at it. */
const JUST_ENDED_MS = 60_000;

export function startUsher() {
  onAgenda(showToTable, BEYOND_THE_PAGE);
  onAddressChange(showToTable);
  document.addEventListener("visibilitychange", showToTable);
}

/** Once for each match, and never away from another that is being played. */
function showToTable() {
  if (document.hidden) return;
  const [page, idOnShow] = addressParts();
  const running = runningMatches();
  const onShow = running.find(({ id }) => page === "match" && id === idOnShow);
  const next = onShow ?? running.find((match) => isCalling(match, idOnShow));
  if (!next?.tournament || notesOn(next.id).ushered) return;
  addNotes(next.id, { ushered: true });
  if (onShow) return;
  nudge();
  navigate(`#/match/${next.id}`);
}

/**
 * A league's match is in no hurry, so it calls only to those who are watching the league.
 * @param {ListedMatch} match
 * @param {string} [idOnShow]
 */
function isCalling(match, idOnShow) {
  if (!match.tournament || notesOn(match.id).ushered) return false;
  return isLive(match) || match.tournament.id === idOnShow;
}

/** @param {{id: string}} tournament */
export function linkBack(tournament) {
  const href = addressOfTournament(tournament);
  return h("a", { class: "button primary", href }, _("Back to the tournament"));
}

/**
 * For the end of a tournament's match, in place of a rematch.
 * @param {Match} match
 * @param {{id: string}} tournament
 * @param {AbortSignal} signal
 * @param {HTMLElement} [beside] A further button.
 */
export function wayBack({ you, finished_at }, tournament, signal, beside) {
  const back = linkBack(tournament);
  const buttons = h("div", { class: "buttons" }, back, beside);
  if (!you || api.clock.now() - Date.parse(finished_at ?? "") > JUST_ENDED_MS) return buttons;

  const timer = setTimeout(() => signal.aborted || navigate(back.hash), LINGER_MS);
  const warning = h("p", { role: "status" }, _("Going back to the tournament in a moment."));
  const stay = actionButton(_("Stay here"), () => {
    clearTimeout(timer);
    warning.remove();
    stay.remove();
  });
  buttons.append(stay);
  return h("div", { class: "rematch" }, warning, buttons);
}
