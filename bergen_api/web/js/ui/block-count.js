/** How a blocked hand is counted, to explain a result that the server has already given. */

/** @import { MatchBasics } from "../api/types.js" */
import { pipsOf } from "../board/tile.js";
import { count } from "./format.js";

/** @satisfies {Record<string, (tiles: string[]) => number>} */
const MEASURES = {
  pip: (tiles) => tiles.flatMap(pipsOf).reduce((sum, number) => sum + number, 0),
  double: (tiles) => tiles.map(pipsOf).filter(([low, high]) => low === high).length,
  tile: (tiles) => tiles.length,
};

/** @type {Record<string, (keyof MEASURES)[]>} What each value of `blocked` compares, in order. */
const ORDERS = {
  pips: ["pip", "double"],
  doubles: ["double", "pip"],
  tiles: ["tile", "double", "pip"],
};

/**
 * Such as "0 doubles, 20 pips".
 * @param {MatchBasics} match
 * @param {string[]} tiles
 */
export function blockCount({ rules }, tiles) {
  return ORDERS[rules.blocked].map((name) => count(MEASURES[name](tiles), name)).join(", ");
}

/**
 * What decided it, such as "the fewest doubles (0 against 1)".
 * @param {MatchBasics} match
 * @param {string[][]} seatTiles
 * @param {number} winner
 */
export function blockVerdict({ rules }, seatTiles, winner) {
  let rivals = seatTiles.toSpliced(winner, 1);
  const ties = [];
  for (const name of ORDERS[rules.blocked]) {
    const measure = MEASURES[name];
    const [own, nearest] = [measure(seatTiles[winner]), Math.min(...rivals.map(measure))];
    const afterTie = ties.length > 0 ? ` after a tie on ${ties.join(" and ")}` : "";
    if (own < nearest) return `the fewest ${name}s (${own} against ${nearest})${afterTie}`;
    rivals = rivals.filter((tiles) => measure(tiles) === own);
    ties.push(`${name}s`);
  }
  return "the lightest tiles";
}
