/** The visitor's own matches. One watcher keeps them fresh, whichever page is on show. */

/** @import { Inbox, ListedMatch, MatchPage } from "./schema.js" */
import { ownSeat } from "../ui/names.js";
import { keepWatching, updatesOf } from "./follow.js";
import { get } from "./http.js";
import { currentSession, onSessionChange } from "./session.js";

/**
 * The inbox, with the matches in which the visitor is playing but is not on turn.
 * @typedef {Inbox & {their_turn: ListedMatch[]}} Agenda
 */

/** @type {Agenda} */
const NOTHING = {
  your_turn: [],
  their_turn: [],
  invitations: [],
  waiting: [],
  finished: [],
  cancelled: [],
  running: 0,
};
const changes = new EventTarget();
let agenda = NOTHING;
let watch = new AbortController();

export function startAgenda() {
  onSessionChange(() => {
    publish(NOTHING);
    refreshAgenda();
  });
  refreshAgenda();
}

export function currentAgenda() {
  return agenda;
}

/** The visitor's matches that are being played. */
export function runningMatches() {
  return [...agenda.your_turn, ...agenda.their_turn];
}

/**
 * Calls `listener` now, and whenever one of the visitor's matches changes.
 * @param {(agenda: Agenda) => void} listener
 * @param {AbortSignal} signal
 */
export function onAgenda(listener, signal) {
  changes.addEventListener("change", () => listener(agenda), { signal });
  listener(agenda);
}

export function stopAgenda() {
  watch.abort();
}

/** The inbox does not show the moves made while it is somebody else's turn. */
export function refreshAgenda() {
  stopAgenda();
  watch = new AbortController();
  if (currentSession()) keepWatching(follow, watch.signal);
}

/** @param {AbortSignal} signal */
async function follow(signal) {
  for await (const inbox of updatesOf("me/inbox/", signal)) {
    /** @type {MatchPage} */
    const { results: active } = await get("matches/?player=me&status=active", signal);
    const their_turn = active.filter(
      (match) => match.turn !== match.your_seat && !ownSeat(match)?.forfeit,
    );
    publish({ ...inbox, their_turn });
  }
}

/** @param {Agenda} latest */
function publish(latest) {
  agenda = latest;
  changes.dispatchEvent(new Event("change"));
}
