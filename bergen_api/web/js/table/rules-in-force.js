/** A match's rule options, folded away until asked for. */

/** @import { Match } from "bergen-client" */
import { h } from "../ui/dom.js";
import { optionName, valueName } from "../ui/rule-words.js";
import { _ } from "../words.js";

/** @type {Record<string, string>} */
const WHY_UNRATED = {
  guest: _("It is unrated because a guest is playing."),
  not_public: _("It is unrated because it is not listed."),
  no_clock: _("It is unrated because it has no clock."),
  custom_rules: _("It is unrated because it has house rules."),
  mixed_seats: _(
    "It is unrated because only people alone, or one against one computer, can be rated.",
  ),
  unfinished_matches: _(
    "It is unrated because three rated matches against the computer were still unfinished.",
  ),
  restored: _(
    "It is unrated because the service was restored from a backup, so its tiles may be known.",
  ),
};

/**
 * Why a match is unrated, unless that was asked for.
 * @param {Match} match
 */
export function whyUnrated({ unrated_reason }) {
  return WHY_UNRATED[unrated_reason ?? ""];
}

/** @param {Match} match */
export function rulesInForce({ rules }) {
  const rows = Object.entries(rules)
    .filter(([option]) => option !== "preset")
    .flatMap(([option, value]) => [
      h("dt", {}, optionName(option)),
      h("dd", {}, valueName(option, value)),
    ]);
  return h("details", {}, h("summary", {}, _("Rules in force")), h("dl", { class: "pairs" }, rows));
}
