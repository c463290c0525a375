/** A domino, drawn. Its size comes from the CSS variable `--half`. */

/** @import { Pips } from "bergen-client" */
import { h, svg } from "../ui/dom.js";

/** For each number, its cells in a three by three grid, counted along the tile's length. */
const PIP_CELLS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];

/**
 * @param {string} tile Such as "2-4".
 * @returns {Pips}
 */
export function pipsOf(tile) {
  return [Number(tile[0]), Number(tile[2])];
}

/** @param {Pips} pips */
export function tileName(pips) {
  return pips.toSorted().join("-");
}

/**
 * @param {Pips} pips Left then right, or top then bottom.
 * @param {boolean} upright
 */
export function tileFace(pips, upright) {
  const circles = pips.flatMap((number, half) => pipCircles(number, half, upright));
  const face = svg(
    "svg",
    { viewBox: upright ? "0 0 100 200" : "0 0 200 100", "aria-hidden": "true" },
    svg("path", { d: upright ? "M12 100H88" : "M100 12V88" }),
    circles,
  );
  return h("span", { class: upright ? "tile upright" : "tile" }, face);
}

/** A tile lying face down. */
export function tileBack() {
  return h("i", { class: "back" });
}

/**
 * Half a tile, which stands for a suit.
 * @param {number} number
 */
export function suitFace(number) {
  const face = svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    pipCircles(number, 0, true),
  );
  return h("span", { class: "tile suit" }, face);
}

/**
 * @param {number} number
 * @param {number} half Which half of the tile, 0 or 1.
 * @param {boolean} upright
 */
function pipCircles(number, half, upright) {
  return PIP_CELLS[number].map((cell) => {
    const along = half * 100 + 25 + (cell % 3) * 25;
    const across = 25 + Math.floor(cell / 3) * 25;
    return svg("circle", { cx: upright ? across : along, cy: upright ? along : across, r: 9.5 });
  });
}
