/** What a review's figures mean, to stand beside them. */

import { h } from "../ui/dom.js";

export const OF_A_MATCH = {
  Earned: "is a seat's share of the match, going by how little its choices gave away.",
  Luck: "is the result less what was earned.",
};

export const OF_MANY_MATCHES = {
  Accuracy: "is how much of what was at stake in the choices was kept. The best moves give 100.",
  Earned: "is how often such play would win against that opposition.",
  Luck: "is the results less what was earned.",
};

/** @param {Record<string, string>} terms */
export function meanings(terms) {
  const items = Object.entries(terms).map(([term, meaning]) =>
    h("li", {}, h("b", {}, term), ` ${meaning}`),
  );
  return h("ul", { class: "meanings" }, items);
}
