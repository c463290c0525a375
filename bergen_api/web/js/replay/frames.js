/** A replay as one run of positions: each hand's deal, then the table after each move. */

/** @import { Match, Replay, Step } from "../api/types.js" */
/** @import { Lie } from "../board/board.js" */
import { handSentence, matchVerdict, playSentence, who } from "../ui/narration.js";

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
  for (const { number, deal, leader, seat_tiles, steps, result } of hands) {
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
      caption: `Hand ${number} is dealt. ${who(match, leader)} to lead.`,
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
        caption: stepSentence(match, step),
      };
      frames.push(frame);
    }
    if (result) {
      frame.scores = result.scores;
      frame.caption += ` ${handSentence(match, result)}`;
    }
  }
  if (match.result) {
    const byForfeit = match.result.reason === "forfeit" ? " by forfeit" : "";
    frames[frames.length - 1].caption += ` ${matchVerdict(match, match.result)}${byForfeit}.`;
  }
  return frames;
}

/**
 * @param {Match} match
 * @param {Step} step
 */
function stepSentence(match, step) {
  if (step.type === "play") return playSentence(match, step);
  const deed = step.type === "draw" ? `drew ${step.drawn.join(", ")}` : "passed";
  return `${who(match, step.seat)} ${deed}.`;
}
