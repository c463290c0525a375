/** The API, through the package in `clients/javascript`, as whoever is logged in. */

import { Client } from "../../static/bergen-client/index.js";
import { currentSession, loseSession } from "./session.js";

export * from "../../static/bergen-client/index.js";

/** The signal for what must go on when the visitor leaves the page. */
export const BEYOND_THE_PAGE = new AbortController().signal;

export const api = new Client(new URL("../..", import.meta.url).href, {
  token: () => currentSession()?.token,
  retryFor: Number.POSITIVE_INFINITY,
  onUnauthenticated: loseSession,
  isHidden: () => document.hidden,
});
