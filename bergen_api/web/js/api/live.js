/** The one live value that pages draw from, and the visitor's moves on their way to the server. */

import { Live } from "../../client/live/live.js";
/** @import { LegalMove, Match, Unsent } from "bergen-client" */
import { load, save } from "../storage.js";
import { every } from "../ui/dom.js";
import { moveName } from "../ui/narration.js";
import { notify, report } from "../ui/notices.js";
import { _ } from "../words.js";
import { api, BEYOND_THE_PAGE, hasCode } from "./client.js";
import { currentSession, endSession, onSessionChange } from "./session.js";

/** How often to look for a move that a closed tab has left unsent. */
const STORED_MOVES_MS = 3000;

export const live = new Live(api, {
  storage: {
    getItem: () => JSON.stringify(load("outbox")),
    setItem: (_, text) => save("outbox", JSON.parse(text)),
  },
  onError: (error, unsent) => (unsent ? reportUnmade(error, unsent.move) : report(error)),
});

onSessionChange(resumeLive);
resumeLive();
every(STORED_MOVES_MS, () => live.sendStored(), BEYOND_THE_PAGE);
addEventListener("online", () => live.reconnect());
document.addEventListener("visibilitychange", () => {
  // A hidden tab keeps its socket, but lets go of long polls.
  if (!document.hidden || live.value.connection !== "socket") live.reconnect();
});

function resumeLive() {
  live.start(currentSession()?.id ?? null);
}

/** @param {() => Promise<unknown>} deletion Of something that takes the session's token with it. */
export async function giveUpSession(deletion) {
  // The socket would hear of it first, and take it for a loss.
  live.stop();
  try {
    await deletion();
    endSession();
  } finally {
    resumeLive();
  }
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
    const overtaken = hasCode(error, "stale_version", "match_not_active");
    const why = overtaken ? _("The match had moved on before it arrived.") : reason;
    const what = move
      ? _("Your move ({move}) was not made.", { move: move.tile ?? moveName(move.type) })
      : _("Your resignation did not take effect.");
    notify(`${what} ${why}`);
  });
}
