/** The one live value that pages draw from, and the visitor's moves on their way to the server. */

/** @import { LegalMove, Match, Unsent } from "bergen-client" */
import { load, save } from "../storage.js";
import { every } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
import { ApiError, api, BEYOND_THE_PAGE, Live } from "./client.js";
import { currentSession, onSessionChange } from "./session.js";

/** How often to look for a move that a closed tab has left unsent. */
const STORED_MOVES_MS = 3000;
const OVERTAKEN = ["stale_version", "match_not_active"];

export const live = new Live(api, {
  storage: {
    getItem: () => JSON.stringify(load("outbox")),
    setItem: (_, text) => save("outbox", JSON.parse(text)),
  },
  onError: (error, unsent) => (unsent ? reportUnmade(error, unsent.move) : report(error)),
});

export function startLive() {
  onSessionChange(resumeLive);
  resumeLive();
  every(STORED_MOVES_MS, () => live.sendStored(), BEYOND_THE_PAGE);
  addEventListener("online", () => live.reconnect());
  document.addEventListener("visibilitychange", () => {
    // A hidden tab keeps its socket, but lets go of long polls.
    if (!document.hidden || live.value.connection !== "socket") live.reconnect();
  });
}

export function resumeLive() {
  live.start(currentSession()?.id ?? null);
}

/**
 * Calls `listener` with one part of the value, if it is there: now, and whenever it changes.
 * @template Part
 * @param {(value: typeof live.value) => Part | undefined} pick
 * @param {(part: Part) => void} listener
 * @param {AbortSignal} signal
 */
export function onLive(pick, listener, signal) {
  if (signal.aborted) return;
  /** @type {Part | undefined} */
  let last;
  const stop = live.subscribe((value) => {
    const part = pick(value);
    if (part === undefined || part === last || signal.aborted) return;
    last = part;
    listener(part);
  });
  signal.addEventListener("abort", stop);
}

/**
 * @param {Match} followed
 * @param {(match: Match) => void} listener Given all of the match's events each time.
 * @param {AbortSignal} signal
 */
export function onMatch({ id }, listener, signal) {
  onLive(({ matches }) => (matches[id]?.events ? matches[id] : undefined), listener, signal);
}

/**
 * @param {string} matchId
 * @param {LegalMove} move
 * @returns {Promise<boolean>} Whether it was made. If not, the visitor has been told why.
 */
export async function sendMove(matchId, move) {
  try {
    await live.move(matchId, move);
    return true;
  } catch (error) {
    reportUnmade(error, move);
    return false;
  }
}

/**
 * @param {unknown} error
 * @param {Unsent["move"]} move
 */
function reportUnmade(error, move) {
  report(error, (reason) => {
    const overtaken = error instanceof ApiError && OVERTAKEN.includes(error.code ?? "");
    const why = overtaken ? "The match had moved on before it arrived." : reason;
    const what = move
      ? `Your move (${move.tile ?? move.type}) was not made.`
      : "Your resignation did not take effect.";
    notify(`${what} ${why}`);
  });
}
