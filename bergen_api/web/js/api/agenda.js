/** The visitor's own matches, by what each is waiting for. */

/** @import { LiveValue } from "bergen-client" */
import { live, onLive } from "./live.js";

/** @type {NonNullable<LiveValue["inbox"]>} */
const NOTHING = {
  your_turn: [],
  their_turn: [],
  invitations: [],
  waiting: [],
  finished: [],
  cancelled: [],
};

export function currentAgenda() {
  return live.value.inbox ?? NOTHING;
}

/** The visitor's matches that are being played. */
export function runningMatches() {
  const { your_turn, their_turn } = currentAgenda();
  return [...your_turn, ...their_turn];
}

/**
 * Calls `listener` now, and whenever one of the visitor's matches changes.
 * @param {(agenda: typeof NOTHING) => void} listener
 * @param {AbortSignal} signal
 */
export function onAgenda(listener, signal) {
  onLive(currentAgenda, listener, signal);
}
