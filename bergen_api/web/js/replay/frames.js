/** A replay as one run of positions: each hand's deal, then the table after each move or forfeit. */

/** @import { Match, Replay, ReplayHand, ReplayStep } from "bergen-client" */
/** @import { Lie } from "../board/board.js" */
import {
  about,
  dealSentence,
  drawSentence,
  forfeitSentence,
  handSentence,
  isLeadForced,
  matchVerdict,
  openingRule,
  passSentence,
  playSentence,
  subjectAt,
} from "../ui/narration.js";
import { _ } from "../words.js";

/**
 * A frame's `seq` is that of the deal, move or forfeit that led to it.
 * @typedef {Lie & {seq: number, handNumber: number, isDeal: boolean, step: ReplayStep | null, seatTiles: string[][],
 *   scores: number[], boneyard: number, forfeited: number[], caption: string}} Frame
 */

/**
 * @param {Replay} replay
 * @returns {Frame[]}
 */
export function framesOf({ match, hands }) {
  /** @type {Frame[]} */
  const frames = [];
  const byForfeit = match.result?.reason === "forfeit";
  const lastForfeit = byForfeit ? hands.at(-1)?.forfeits.at(-1) : undefined;
  for (const [index, hand] of hands.entries()) {
    const forced = isLeadForced(match, hands[index - 1]?.result ?? null);
    let frame = dealt(match, hand, frames.at(-1), forced);
    frames.push(frame);
    for (const happening of [...hand.steps, ...hand.forfeits].sort((a, b) => a.seq - b.seq)) {
      frame =
        "type" in happening
          ? afterStep(match, frame, happening)
          : afterForfeit(match, frame, happening, happening !== lastForfeit);
      frames.push(frame);
    }
    if (hand.result) {
      frame.scores = hand.result.scores;
      frame.caption += ` ${handSentence(match, hand.result, frame.forfeited)}`;
    }
  }
  if (match.result) {
    const verdict = matchVerdict(match, match.result);
    frames[frames.length - 1].caption += ` ${verdict}.`;
  }
  return frames;
}

/**
 * @param {Match} match
 * @param {ReplayHand} hand
 * @param {Frame | undefined} before
 * @param {boolean} forcedLead
 * @returns {Frame}
 */
function dealt(match, hand, before, forcedLead) {
  const { number, deal, leader, seat_tiles, steps, forfeits } = hand;
  const forfeited = before?.forfeited ?? [];
  const lead = about(subjectAt(match, leader, forfeited), _("You to lead."), _("{name} to lead."));
  return {
    seq: Math.min(...[...steps, ...forfeits].map(({ seq }) => seq)) - 1,
    handNumber: number,
    isDeal: true,
    step: null,
    line: [],
    leadIndex: 0,
    newest: null,
    seatTiles: seat_tiles,
    scores: before?.scores ?? match.seats.map(() => 0),
    boneyard: deal.length - seat_tiles.flat().length,
    forfeited,
    caption: [dealSentence(number), lead, forcedLead && openingRule(match)]
      .filter(Boolean)
      .join(" "),
  };
}

/**
 * @param {Match} match
 * @param {Frame} before
 * @param {ReplayStep} step
 * @returns {Frame}
 */
function afterStep(match, before, step) {
  const subject = subjectAt(match, step.seat, before.forfeited);
  const deed =
    step.type === "draw" ? drawSentence(subject, step.drawn.join(", ")) : passSentence(subject);
  return {
    ...before,
    seq: step.seq,
    isDeal: false,
    step,
    line: step.line,
    leadIndex: before.leadIndex + (step.end === "left" ? 1 : 0),
    newest: step.type === "play" ? step.tile : null,
    seatTiles: step.seat_tiles,
    scores: step.scores,
    boneyard: step.boneyard_count,
    caption: step.type === "play" ? playSentence(subject, step) : deed,
  };
}

/**
 * @param {Match} match
 * @param {Frame} before
 * @param {{seq: number, seat: number, reason: string}} forfeit
 * @param {boolean} playGoesOn
 * @returns {Frame}
 */
function afterForfeit(match, before, forfeit, playGoesOn) {
  return {
    ...before,
    seq: forfeit.seq,
    isDeal: false,
    step: null,
    newest: null,
    forfeited: [...before.forfeited, forfeit.seat],
    caption: forfeitSentence(match, forfeit, playGoesOn),
  };
}
