/** A replay's address ends in a position's number, or in `move-SEQ` for the one before a move. */

/** @import { Match } from "bergen-client" */
/** @import { Frame } from "./frames.js" */
import { addressOf } from "../router.js";

/**
 * @param {string} matchId
 * @param {number} seq
 */
export function moveAddress(matchId, seq) {
  return addressOf("replay", matchId, `move-${seq}`);
}

/**
 * Where the position before that move is set as a puzzle.
 * @param {string} matchId
 * @param {number} seq
 */
export function puzzleAddress(matchId, seq) {
  return addressOf("puzzles", matchId, `${seq}`);
}

/**
 * @param {Frame[]} frames
 * @param {string} part The end of an address.
 */
export function frameNamed(frames, part) {
  const seq = part.match(/^move-(\d+)$/)?.[1];
  return seq ? frameBefore(frames, Number(seq)) : Number.parseInt(part, 10) || 0;
}

/**
 * @param {Frame[]} frames
 * @param {number} seq
 */
export function frameBefore(frames, seq) {
  return Math.max(
    0,
    frames.findLastIndex((frame) => frame.seq < seq),
  );
}

/**
 * The `seq` that names a position in a short link. The start needs none, unless the match is
 * private: then the link's page cannot know that there is a replay.
 * @param {Match} match
 * @param {Frame[]} frames
 * @param {number} index
 */
export function seqToShare({ version, visibility }, frames, index) {
  if (index === 0 && visibility !== "private") return undefined;
  return frames[index + 1]?.seq ?? version + 1;
}
