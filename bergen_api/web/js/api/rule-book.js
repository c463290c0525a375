/** The service's presets, options and levels, which are read once, before the first page. */

/** @import { RulesMenu } from "bergen-client" */
import { api } from "./client.js";

/** @type {RulesMenu} */
let book;

export async function loadRuleBook() {
  book = await api.getRules({}, { token: null });
}

export function ruleBook() {
  return book;
}
