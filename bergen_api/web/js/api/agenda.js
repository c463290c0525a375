/** The visitor's own matches. One watcher keeps them fresh, whichever page is on show. */

/** @import { Inbox } from "bergen-client" */
import { api } from "./client.js";
import { keepWatching } from "./follow.js";
import { currentSession, onSessionChange } from "./session.js";

/** @type {Inbox} */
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
 * @param {(agenda: Inbox) => void} listener
 * @param {AbortSignal} signal
 */
export function onAgenda(listener, signal) {
  changes.addEventListener("change", () => listener(agenda), { signal });
  listener(agenda);
}

export function stopAgenda() {
  watch.abort();
}

export function refreshAgenda() {
  stopAgenda();
  watch = new AbortController();
  if (currentSession()) keepWatching(follow, watch.signal);
}

/** @param {AbortSignal} signal */
async function follow(signal) {
  for await (const inbox of api.watch("getInbox", {}, { signal })) publish(inbox);
}

/** @param {Inbox} latest */
function publish(latest) {
  agenda = latest;
  changes.dispatchEvent(new Event("change"));
}
