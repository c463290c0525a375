/** A replay as one run of positions: each hand's deal, then the table after each move. */

/** @import { Replay, Step } from "../api/types.js" */
/** @import { Lie } from "../board/board.js" */
import {
  handSentence,
  isLeadForced,
  matchVerdict,
  mover,
  openingRule,
  playSentence,
} from "../ui/narration.js";

/**
 * @typedef {Lie & {handNumber: number, step: Step | null, seatTiles: string[][], scores: number[],
 *   boneyard: number, caption: string}} Frame
 */

/**
 * @param {Replay} replay
 * @returns {Frame[]}
 */
export function framesOf({ match, hands }) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {number[]} */
  const forfeited = [];
  for (const { number, deal, leader, seat_tiles, steps, result } of hands) {
    const rule = isLeadForced(match, hands[number - 2]?.result ?? null) ? openingRule(match) : "";
    /** @type {Frame} */
    let frame = {
      handNumber: number,
      step: null,
      line: [],
      leadIndex: 0,
      newest: null,
      seatTiles: seat_tiles,
      scores: frames.at(-1)?.scores ?? match.seats.map(() => 0),
      boneyard: deal.length - seat_tiles.flat().length,
      caption: `Hand ${number} is dealt. ${mover(match, leader, forfeited)} to lead. ${rule}`,
    };
    frames.push(frame);
    for (const step of steps) {
      frame = {
        handNumber: number,
        step,
        line: step.line,
        leadIndex: frame.leadIndex + (step.end === "left" ? 1 : 0),
        newest: step.type === "play" ? step.tile : null,
        seatTiles: step.seat_tiles,
        scores: step.scores,
        boneyard: step.boneyard_count,
        caption: stepSentence(mover(match, step.seat, forfeited), step),
      };
      frames.push(frame);
    }
    if (result) {
      frame.scores = result.scores;
      frame.caption += ` ${handSentence(match, result, forfeited)}`;
    }
  }
  if (match.result) {
    const byForfeit = match.result.reason === "forfeit" ? " by forfeit" : "";
    frames[frames.length - 1].caption += ` ${matchVerdict(match, match.result)}${byForfeit}.`;
  }
  return frames;
}

/**
 * @param {string} subject
 * @param {Step} step
 */
function stepSentence(subject, step) {
  if (step.type === "play") return playSentence(subject, step);
  const deed = step.type === "draw" ? `drew ${step.drawn.join(", ")}` : "passed";
  return `${subject} ${deed}.`;
}
