/** The few shapes that `schema.d.ts`, which is generated, has no name for. */

/** @import { ListedMatch } from "./schema.js" */

/** @typedef {Omit<ListedMatch, "your_seat">} MatchBasics What a match and a listed match share. */
/** @typedef {number[]} Pips A tile's two numbers, as it lies. */

/**
 * Any page of a list.
 * @template T
 * @typedef {{results: T[], next: string | null}} List
 */

export {};
