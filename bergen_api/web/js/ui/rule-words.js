/** Plain words for the API's rule options. */

import { _ } from "../words.js";

/** @type {Record<string, string>} */
const OPTIONS = {
  target: _("Points to win"),
  tiles_each: _("Tiles dealt"),
  opener: _("First lead"),
  later_lead: _("Later leads"),
  draw: _("When stuck"),
  reserve: _("Tiles never drawn"),
  hand_points: _("Points for a hand"),
  blocked: _("A block goes to"),
  brake: _("Headers near the target"),
};

/** @type {Record<string, string>} */
const VALUES = {
  "opener lowest": _("Lowest double"),
  "opener highest": _("Highest double"),
  "later_lead winner": _("Last winner"),
  "later_lead opener": _("As the first"),
  "draw one": _("Draw one"),
  "draw until_playable": _("Draw to a fit"),
  "blocked pips": _("Fewest pips"),
  "blocked doubles": _("Fewest doubles"),
  "blocked tiles": _("Fewest tiles"),
  "brake false": _("Score in full"),
  "brake true": _("Score less"),
};

/** @param {string} option */
export function optionName(option) {
  return OPTIONS[option];
}

/**
 * @param {string} option
 * @param {unknown} value
 */
export function valueName(option, value) {
  return VALUES[`${option} ${value}`] ?? `${value}`;
}
