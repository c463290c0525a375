/** A still picture of a line. */

import { Board } from "./board.js";
import { pipsOf, tileName } from "./tile.js";

/**
 * @param {string} tiles As they lie, such as "4-4 4-1 1-2". The last is shown as just laid.
 * @param {AbortSignal} signal
 */
export function linePicture(tiles, signal) {
  const line = tiles.split(" ").map(pipsOf);
  const board = new Board(signal);
  const newest = tileName(line[line.length - 1]);
  board.show({ line, leadIndex: Math.floor(line.length / 2), newest });
  return board.element;
}
