/** Fits a line to a box on the screen. */

/** @import { Pips, Spot } from "bergen-client" */
import { layOut } from "../../client/layout.js";

/** In half tiles: the room around the line, and the width that even a short one is given. */
const MARGIN = 0.5;
const LEAST_WIDTH = 9;

/**
 * Rows keep one length, so that tiles stay put, until longer rows are needed to keep them legible.
 * @param {Pips[]} line
 * @param {number} leadIndex
 * @param {number} width
 * @param {number} height
 * @returns The layout, the box around it, and the pixels that half a tile may take.
 */
export function fitLine(line, leadIndex, width, height) {
  const usualReach = Math.max(5.5, Math.min(10, Math.round(width / 90)));
  const legibleHalf = Math.max(20, Math.min(34, width / 26));
  const fits = [0, 1, 2, 3, 4, 5].map((extra) => {
    const { tiles, ends } = layOut(line, leadIndex, usualReach + extra);
    const box = bounds([...tiles, ends.left, ends.right]);
    const half = Math.min(
      width / Math.max(LEAST_WIDTH, box.width + MARGIN),
      height / (box.height + MARGIN),
    );
    return { tiles, ends, box, half };
  });
  return (
    fits.find(({ half }) => half >= legibleHalf) ??
    fits.sort((one, other) => other.half - one.half)[0]
  );
}

/**
 * The smallest box around some tiles.
 * @param {Spot[]} spots
 */
function bounds(spots) {
  const xs = spots.flatMap(({ x, upright }) => (upright ? [x - 0.5, x + 0.5] : [x - 1, x + 1]));
  const ys = spots.flatMap(({ y, upright }) => (upright ? [y - 1, y + 1] : [y - 0.5, y + 0.5]));
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}
