/** How a blocked hand is counted, to explain a result that the server has already given. */

/** @import { MatchBasics } from "../api/types.js" */
import { pipsOf } from "../board/tile.js";
import { _, filledIn, ngettext } from "../words.js";

/**
 * @typedef {object} Measure
 * @property {(tiles: string[]) => number} of
 * @property {(count: number) => string} amount
 * @property {string} decided
 * @property {string} tied
 */

/** @satisfies {Record<string, Measure>} */
const MEASURES = {
  pips: {
    of: (tiles) => tiles.flatMap(pipsOf).reduce((sum, number) => sum + number, 0),
    amount: (count) => ngettext("{count} pip", "{count} pips", count),
    decided: _("The fewest pips decided it ({own} against {nearest})."),
    tied: _("The pips were tied."),
  },
  doubles: {
    of: (tiles) => tiles.map(pipsOf).filter(([low, high]) => low === high).length,
    amount: (count) => ngettext("{count} double", "{count} doubles", count),
    decided: _("The fewest doubles decided it ({own} against {nearest})."),
    tied: _("The doubles were tied."),
  },
  tiles: {
    of: (tiles) => tiles.length,
    amount: (count) => ngettext("{count} tile", "{count} tiles", count),
    decided: _("The fewest tiles decided it ({own} against {nearest})."),
    tied: _("The numbers of tiles were tied."),
  },
};

/** @type {Record<string, Measure[]>} What each value of `blocked` compares, in order. */
const ORDERS = {
  pips: [MEASURES.pips, MEASURES.doubles],
  doubles: [MEASURES.doubles, MEASURES.pips],
  tiles: [MEASURES.tiles, MEASURES.doubles, MEASURES.pips],
};

/**
 * Such as "0 doubles, 20 pips".
 * @param {MatchBasics} match
 * @param {string[]} tiles
 */
export function blockCount({ rules }, tiles) {
  return ORDERS[rules.blocked].map(({ of, amount }) => amount(of(tiles))).join(", ");
}

/**
 * What was tied, if anything, and what decided it.
 * @param {MatchBasics} match
 * @param {string[][]} seatTiles
 * @param {number} winner
 */
export function blockVerdict({ rules }, seatTiles, winner) {
  let rivals = seatTiles.toSpliced(winner, 1);
  const sentences = [];
  for (const { of, decided, tied } of ORDERS[rules.blocked]) {
    const [own, nearest] = [of(seatTiles[winner]), Math.min(...rivals.map(of))];
    sentences.push(own < nearest ? filledIn(decided, { own, nearest }) : tied);
    if (own < nearest) break;
    rivals = rivals.filter((tiles) => of(tiles) === own);
  }
  return sentences.join(" ");
}
