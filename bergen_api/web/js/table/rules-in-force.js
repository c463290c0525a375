/** A match's rule options, folded away until asked for. */

/** @import { Match } from "bergen-client" */
import { h } from "../ui/dom.js";
import { optionName, valueName } from "../ui/rule-words.js";

/** @type {Record<string, string>} */
const WHY_UNRATED = {
  guest: "a guest is playing",
  not_public: "it is not listed",
  no_clock: "it has no clock",
  custom_rules: "it has house rules",
  mixed_seats: "only people alone, or one against one computer, can be rated",
  unfinished_matches: "three rated matches against the computer were still unfinished",
  restored: "the service was restored from a backup, so its tiles may be known",
};

/**
 * Why a match is unrated, unless that was asked for.
 * @param {Match} match
 */
export function whyUnrated({ unrated_reason }) {
  const reason = WHY_UNRATED[unrated_reason ?? ""];
  return reason && `It is unrated because ${reason}.`;
}

/** @param {Match} match */
export function rulesInForce({ rules }) {
  const rows = Object.entries(rules)
    .filter(([option]) => option !== "preset")
    .flatMap(([option, value]) => [
      h("dt", {}, optionName(option)),
      h("dd", {}, valueName(option, value)),
    ]);
  return h("details", {}, h("summary", {}, "Rules in force"), h("dl", { class: "pairs" }, rows));
}
