/** Following a match or the inbox by long polling. Each call resumes where the last one ended. */

import { report } from "../ui/notices.js";
/** @import { Match } from "bergen-client" */
import { api } from "./client.js";

const RESTART_MS = 5000;

/**
 * Runs a watcher, and after any failure runs it again, so that what it shows is never left stale.
 * @param {(signal: AbortSignal) => Promise<void>} watcher
 * @param {AbortSignal} signal
 */
export function keepWatching(watcher, signal) {
  watcher(signal).catch((error) => {
    report(error);
    setTimeout(() => signal.aborted || keepWatching(watcher, signal), RESTART_MS);
  });
}

/**
 * Yields the match, with its new events, each time it changes, until it has no more to tell.
 * @param {Match} match
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Match>}
 */
export async function* matchUpdates(match, signal) {
  let latest = match;
  while (expectsEvents(latest)) {
    latest = await api.getMatch(
      { match_id: match.id, after: latest.version, wait: 25 },
      { signal },
    );
    yield latest;
    if (!latest.events?.length) await api.rest(signal);
  }
}

/** @param {Match} match */
function expectsEvents({ status, rated, seats }) {
  if (status === "finished") return rated && seats.every((seat) => seat.rating_change === null);
  return status !== "cancelled";
}
