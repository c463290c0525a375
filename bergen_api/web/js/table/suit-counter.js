/** How many tiles of each suit the viewer has seen: on the line, and in their own rack. */

/** @import { Position } from "./position.js" */
import { pipsOf, suitFace } from "../board/tile.js";
import { fillOnChange, h } from "../ui/dom.js";

const SUITS = ["Blanks", "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"];
const TILES_IN_A_SUIT = 7;
const ADVICE = "Count the suits: leave an end that you can follow, and that few unseen tiles can.";

export class SuitCounter {
  #list = h("ul", { "aria-label": "Tiles seen of each suit" });
  element = h(
    "div",
    { class: "suit-counter", title: ADVICE },
    h("small", { "aria-hidden": "true" }, "Seen"),
    this.#list,
  );

  /** @param {Position} position */
  show({ line, tiles }) {
    const known = [...line, ...tiles.map(pipsOf)];
    const seen = SUITS.map((_, suit) => known.filter((pips) => pips.includes(suit)).length);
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
    h("span", { class: "unseen" }, `${SUITS[suit]}: ${seen} of ${TILES_IN_A_SUIT}`),
    h("span", { "aria-hidden": "true" }, h("b", {}, seen), h("small", {}, `/${TILES_IN_A_SUIT}`)),
  );
}
