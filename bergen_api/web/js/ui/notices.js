/** Messages that float over any page. */

import { ApiError } from "../api/client.js";
import { _ } from "../words.js";
import { byId, fill } from "./dom.js";

const NOTICE_MS = 7000;
let noticeTimer = 0;

/** The page's own, in words for the visitor. */
export class Refusal extends Error {}

/** @param {string} message */
export function notify(message) {
  fill(byId("notice"), message);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(clearNotice, NOTICE_MS);
}

/** @param {boolean} isReconnecting */
export function showReconnecting(isReconnecting) {
  fill(byId("connection"), isReconnecting && _("Reconnecting…"));
}

export function clearNotice() {
  byId("notice").replaceChildren();
}

/**
 * Words for a failure. Anything but a refusal is a bug, so it is logged too.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  if (error instanceof ApiError) {
    return error.code ? error.message : _("The server cannot be reached. Try again.");
  }
  reportError(error);
  return _("Something went wrong. Reload the page to carry on.");
}

/**
 * Tells the visitor of a failure, unless it is only that they left the page.
 * @param {unknown} error
 * @param {(message: string) => void} [show]
 */
export function report(error, show = notify) {
  if (!(error instanceof DOMException && error.name === "AbortError")) show(explain(error));
}
