/** Following a match or the inbox by long polling. Each call resumes where the last one ended. */

/** @import { Inbox, Match } from "./types.js" */
import { pause, request, WAIT_SECONDS } from "./http.js";

/** Keeps a server that answers at once with no news, as when it shuts down, from being flooded. */
const QUIET_PAUSE_MS = 500;

/**
 * Yields the match, with its new events, each time it changes, until it has no more to tell.
 * @param {Match} match
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Match>}
 */
export async function* matchUpdates(match, signal) {
  let latest = match;
  while (expectsEvents(latest)) {
    const path = `matches/${match.id}/?after=${latest.version}&wait=${WAIT_SECONDS}`;
    latest = (await request(path, signal, { held: true })).data;
    yield latest;
    if (!latest.events?.length) await pause(QUIET_PAUSE_MS, signal);
  }
}

/**
 * Yields the inbox now, and each time it changes.
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Inbox>}
 */
export async function* inboxUpdates(signal) {
  let answer = await request("me/inbox/", signal);
  let etag = "";
  while (true) {
    if (answer.status === 200) {
      etag = answer.headers.get("ETag") ?? "";
      yield answer.data;
    }
    await pause(QUIET_PAUSE_MS, signal);
    const headers = { "If-None-Match": etag };
    answer = await request(`me/inbox/?wait=${WAIT_SECONDS}`, signal, { headers, held: true });
  }
}

/** @param {Match} match */
function expectsEvents({ status, rated, seats }) {
  if (status === "finished") return rated && seats.every((seat) => seat.rating_change === null);
  return status !== "cancelled";
}
