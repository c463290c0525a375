/** The service's presets, options and levels, which are read once, before the first page. */

/** @import { RulesMenu } from "bergen-client" */
import { api } from "./client.js";
import { currentSession } from "./session.js";

/** @type {RulesMenu} */
let book;

export async function loadRuleBook() {
  book = await api.getRules({}, { token: null });
}

export function ruleBook() {
  return book;
}

/** Whether this visitor can sit down at once: as themselves, or as a new guest. */
export function canPlayAtOnce() {
  return currentSession() !== null || book.site.sign_up === "open";
}
