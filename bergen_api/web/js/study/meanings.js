/** What a review's figures mean, to stand beside them. */

import { h } from "../ui/dom.js";
import { _, woven } from "../words.js";

/** @typedef {[term: string, sentence: string][]} Meanings */

/** @type {Meanings} */
export const OF_A_MATCH = [
  [
    _("Earned"),
    _("{term} is a seat's share of the match, going by how little its choices gave away."),
  ],
  [_("Luck"), _("{term} is the result less what was earned.")],
];

/** @type {Meanings} */
export const OF_MANY_MATCHES = [
  [
    _("Accuracy"),
    _("{term} is how much of what was at stake in the choices was kept. The best moves give 100."),
  ],
  [_("Earned"), _("{term} is how often such play would win against that opposition.")],
  [_("Luck"), _("{term} is the results less what was earned.")],
];

/** @param {Meanings} terms */
export function meanings(terms) {
  const items = terms.map(([term, sentence]) =>
    h("li", {}, woven(sentence, { term: h("b", {}, term) })),
  );
  return h("ul", { class: "meanings" }, items);
}
