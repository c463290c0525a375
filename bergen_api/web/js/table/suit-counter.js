/** How many tiles of each suit the viewer has seen: on the line, and in their own rack. */

/** @import { Position } from "./position.js" */
import { pipsOf, suitFace } from "../board/tile.js";
import { fillOnChange, h } from "../ui/dom.js";
import { _ } from "../words.js";

const SUITS = [_("Blanks"), _("Ones"), _("Twos"), _("Threes"), _("Fours"), _("Fives"), _("Sixes")];
const TILES_IN_A_SUIT = 7;
const ADVICE = _(
  "Count the suits: leave an end that you can follow, and that few unseen tiles can.",
);

export class SuitCounter {
  #list = h("ul", { "aria-label": _("Tiles seen of each suit") });
  element = h(
    "div",
    { class: "suit-counter", title: ADVICE },
    h("small", { "aria-hidden": "true" }, _("Seen")),
    this.#list,
  );

  /** @param {Position} position */
  show({ line, tiles }) {
    const known = [...line, ...tiles.map(pipsOf)];
    const seen = SUITS.map((_name, suit) => known.filter((pips) => pips.includes(suit)).length);
    const ends = line.length > 0 ? [line[0][0], line[line.length - 1][1]] : [];
    fillOnChange(this.#list, [seen, ends], () =>
      seen.map((amount, suit) => tally(suit, amount, ends.includes(suit))),
    );
  }
}

/**
 * @param {number} suit
 * @param {number} seen
 * @param {boolean} atAnEnd
 */
function tally(suit, seen, atAnEnd) {
  return h(
    "li",
    { class: atAnEnd && "at-an-end" },
    suitFace(suit),
    h(
      "span",
      { class: "unseen" },
      _("{suit}: {seen} of {tiles}", { suit: SUITS[suit], seen, tiles: TILES_IN_A_SUIT }),
    ),
    h("span", { "aria-hidden": "true" }, h("b", {}, seen), h("small", {}, `/${TILES_IN_A_SUIT}`)),
  );
}
