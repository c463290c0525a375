/** The service's presets, options and levels, which are read once, before the first page. */

/** @import { RulesMenu } from "./schema.js" */
import { BEYOND_THE_PAGE, request } from "./http.js";

/** @type {RulesMenu} */
let book;

export async function loadRuleBook() {
  book = (await request("rules/", BEYOND_THE_PAGE, { token: null })).data;
}

export function ruleBook() {
  return book;
}
