/** The API, through the package in `clients/javascript`, as whoever is logged in. */

// File by file, so that the first page waits for no more of the package than it uses.
import { Client } from "../../client/client.js";
import { currentSession, loseSession } from "./session.js";

export { randomText } from "../../client/bytes.js";
export { ApiError, hasCode } from "../../client/errors.js";
export { pause } from "../../client/waiting.js";

/** The signal for what must go on when the visitor leaves the page. */
export const BEYOND_THE_PAGE = new AbortController().signal;

export const api = new Client(location.origin, {
  token: () => currentSession()?.token,
  retryFor: Number.POSITIVE_INFINITY,
  onUnauthenticated: loseSession,
  isHidden: () => document.hidden,
});
