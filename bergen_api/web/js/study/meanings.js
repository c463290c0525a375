/** What a review's figures mean, to stand beside them. */

import { h } from "../ui/dom.js";

const MEANINGS = {
  Accuracy: "is how much of what was at stake in the choices was kept. The best moves give 100.",
  Luck: "is the chance of winning that the deals and draws gave, or took away.",
  Earned: "is the result less the luck: how often such play would win against that opposition.",
};

export function meanings() {
  const items = Object.entries(MEANINGS).map(([term, meaning]) =>
    h("li", {}, h("b", {}, term), ` ${meaning}`),
  );
  return h("ul", { class: "meanings" }, items);
}
