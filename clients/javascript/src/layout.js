/**
 * Where the tiles of a line lie, measured in half tiles from the middle of the lead.
 *
 * Each arm grows away from the lead and snakes, the right one downwards and the left one upwards.
 * So the arms never meet, and a tile that is down never moves.
 */

/** @import { Side } from "../types/schema.js" */

/** @typedef {number[]} Pips A tile's two numbers, as it lies. */
/** @typedef {{x: number, y: number, upright: boolean}} Spot The middle of a tile. */
/** @typedef {Spot & {pips: Pips}} Placed With its numbers in reading order. */

/** Leaves a gap between crosswise doubles in neighbouring rows. */
const ROW_PITCH = 3;
/** @type {Pips} */
const ANY_PLAIN_TILE = [0, 1];

/**
 * @param {Pips[]} line Not empty.
 * @param {number} leadIndex
 * @param {number} reach How far from the lead a row may run.
 * @returns {{tiles: Placed[], ends: Record<Side, Placed>}} `ends` is where a next tile would lie.
 */
export function layOut(line, leadIndex, reach) {
  const lead = line[leadIndex];
  const leftward = line.slice(0, leadIndex).reverse().map(flipped);
  const left = layArm(lead, [...leftward, ANY_PLAIN_TILE], reach).map(halfTurned);
  const right = layArm(lead, [...line.slice(leadIndex + 1), ANY_PLAIN_TILE], reach);
  const middle = { x: 0, y: 0, upright: isDouble(lead), pips: lead };
  return {
    tiles: [...left.slice(0, -1).reverse(), middle, ...right.slice(0, -1)],
    ends: { left: left[left.length - 1], right: right[right.length - 1] },
  };
}

/**
 * Lays an arm that sets off to the right. Doubles lie across the way, so only plain tiles turn.
 * @param {Pips} lead
 * @param {Pips[]} arm Outwards, each with its touching number first.
 * @param {number} reach
 * @returns {Placed[]}
 */
function layArm(lead, arm, reach) {
  let afterDouble = isDouble(lead);
  // The open end: the middle of a double, or of a plain tile's outer half.
  let [x, y] = [afterDouble ? 0 : 0.5, 0];
  let [dx, dy] = [1, 0];
  let rowY = 0;
  return arm.map((pips) => {
    const double = isDouble(pips);
    if (!double && dx !== 0 && x * dx + 2 > reach) {
      // A corner hangs from a double's tip, or stands just past a plain tile.
      [x, y] = afterDouble ? [x, y + 0.5] : [x + dx, y - 1];
      [dx, dy] = [0, 1];
    } else if (!double && dy !== 0 && y - rowY >= ROW_PITCH) {
      [dx, dy] = [-Math.sign(x), 0];
      if (afterDouble) x += dx / 2;
      rowY = y;
    }
    const [toMiddle, toEnd] = double ? [1, 1] : [1.5, 2];
    const placed = {
      x: x + dx * toMiddle,
      y: y + dy * toMiddle,
      upright: double ? dy === 0 : dy !== 0,
      pips: dx < 0 ? flipped(pips) : pips,
    };
    [x, y] = [x + dx * toEnd, y + dy * toEnd];
    afterDouble = double;
    return placed;
  });
}

/** @param {Placed} placed */
function halfTurned({ x, y, upright, pips }) {
  return { x: -x, y: -y, upright, pips: flipped(pips) };
}

/**
 * @param {Pips} pips
 * @returns {Pips}
 */
function flipped([first, second]) {
  return [second, first];
}

/** @param {Pips} pips */
function isDouble([first, second]) {
  return first === second;
}
