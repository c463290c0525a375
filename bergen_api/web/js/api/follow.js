/** Following a match or the inbox by long polling. Each call resumes where the last one ended. */

/** @import { Match } from "./schema.js" */
import { report } from "../ui/notices.js";
import { pause, request } from "./http.js";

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
    const path = `matches/${match.id}/?after=${latest.version}`;
    latest = (await request(path, signal, { held: true })).data;
    yield latest;
    if (!latest.events?.length) await rest(signal);
  }
}

/**
 * Yields what has an `ETag` and can be waited on, such as the inbox: now, and each time it changes.
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* updatesOf(path, signal) {
  let answer = await request(path, signal);
  let etag = "";
  while (true) {
    if (answer.status === 200) {
      etag = answer.headers.get("ETag") ?? "";
      yield answer.data;
    }
    await rest(signal);
    const headers = { "If-None-Match": etag };
    answer = await request(path, signal, { headers, held: true });
  }
}

/**
 * Spaces out requests that are not held: those of a hidden tab, or to a server shutting down.
 * @param {AbortSignal} signal
 */
function rest(signal) {
  return pause(document.hidden ? 2500 : 500, signal);
}

/** @param {Match} match */
function expectsEvents({ status, rated, seats }) {
  if (status === "finished") return rated && seats.every((seat) => seat.rating_change === null);
  return status !== "cancelled";
}
