/** A match's rule options, folded away until asked for. */

/** @import { Match } from "../api/types.js" */
import { h } from "../ui/dom.js";
import { optionName, valueName } from "../ui/rule-words.js";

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
