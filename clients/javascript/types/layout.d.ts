/**
 * @param {Pips[]} line Not empty.
 * @param {number} leadIndex
 * @param {number} reach How far from the lead a row may run.
 * @returns {{tiles: Placed[], ends: Record<Side, Placed>}} `ends` is where a next tile would lie.
 */
export function layOut(line: Pips[], leadIndex: number, reach: number): {
    tiles: Placed[];
    ends: Record<Side, Placed>;
};
/**
 * A tile's two numbers, as it lies.
 */
export type Pips = number[];
/**
 * The middle of a tile.
 */
export type Spot = {
    x: number;
    y: number;
    upright: boolean;
};
/**
 * With its numbers in reading order.
 */
export type Placed = Spot & {
    pips: Pips;
};
import type { Side } from "../types/schema.js";
