/** Plain words for the API's rule options. One that is not listed goes by its own name. */

import { capitalised } from "./format.js";

/** @type {Record<string, string>} */
const OPTIONS = {
  target: "Points to win",
  tiles_each: "Tiles dealt",
  opener: "First lead",
  later_lead: "Later leads",
  draw: "When stuck",
  reserve: "Tiles never drawn",
  hand_points: "Points for a hand",
  blocked: "A block goes to",
  brake: "Headers near the target",
};

/** @type {Record<string, string>} */
const VALUES = {
  "opener lowest": "Lowest double",
  "opener highest": "Highest double",
  "later_lead winner": "Last winner",
  "later_lead opener": "As the first",
  "draw one": "Draw one",
  "draw until_playable": "Draw to a fit",
  "blocked pips": "Fewest pips",
  "blocked doubles": "Fewest doubles",
  "blocked tiles": "Fewest tiles",
  "brake false": "Score in full",
  "brake true": "Score less",
};

/** @param {string} option */
export function optionName(option) {
  return OPTIONS[option] ?? capitalised(option);
}

/**
 * @param {string} option
 * @param {unknown} value
 */
export function valueName(option, value) {
  return VALUES[`${option} ${value}`] ?? capitalised(`${value}`);
}
