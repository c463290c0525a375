/** What happened, in sentences. */

/** @import { Event as MatchEvent, HandEndedEvent, Header, Match, MatchEndedEvent, ReviewedMove } from "bergen-client" */
/** @import { MatchBasics } from "../api/types.js" */
import { blockVerdict } from "./block-count.js";
import { count, listed } from "./format.js";
import { ownSeat, seatName } from "./names.js";

/** @type {Record<Header, string>} */
export const HEADER_NAMES = {
  opening_double: "Opening double",
  double: "Double header",
  triple: "Triple header",
};

/** @type {Record<Header, number>} */
const FULL_POINTS = { opening_double: 2, double: 2, triple: 3 };

/** @type {Record<string, string>} */
const FORFEITS = { resigned: "resigned", timeout: "ran out of time" };

/**
 * The subject of a sentence about a seat.
 * @param {MatchBasics} match
 * @param {number} seat
 */
export function who(match, seat) {
  return seat === ownSeat(match)?.seat ? "You" : seatName(match, seat);
}

/**
 * The subject of a sentence about a move. What is played after a forfeit is not the person's doing.
 * @param {MatchBasics} match
 * @param {number} seat
 * @param {number[]} forfeited The seats that had forfeited by then.
 */
export function mover(match, seat, forfeited) {
  if (!forfeited.includes(seat)) return who(match, seat);
  return `The computer, for ${seat === ownSeat(match)?.seat ? "you" : seatName(match, seat)},`;
}

/** @param {Pick<ReviewedMove, "tile" | "end">} play */
export function placement({ tile, end }) {
  return end ? `${tile} on the ${end}` : `${tile}`;
}

/**
 * Whether the brake has made a header worth less than usual.
 * @param {{header: Header | null, points: number}} play
 */
export function isBraked({ header, points }) {
  return header !== null && points < FULL_POINTS[header];
}

/**
 * @param {string} subject
 * @param {Pick<ReviewedMove, "tile" | "end"> & {header: Header | null, points: number}} play
 */
export function playSentence(subject, play) {
  const laid = `${subject} ${play.end ? "played" : "led"} ${placement(play)}.`;
  if (!play.header) return laid;
  const why = isBraked(play) ? ", as headers score less near the target" : "";
  return `${laid} ${HEADER_NAMES[play.header]}: ${count(play.points, "point")}${why}.`;
}

/** @param {MatchBasics} match */
export function openingRule({ rules }) {
  return `The ${rules.opener} double must open, or failing that the ${rules.opener} tile.`;
}

/**
 * Whether the rules choose a hand's first tile.
 * @param {MatchBasics} match
 * @param {HandEndedEvent | null} before How the hand before it ended.
 */
export function isLeadForced({ rules }, before) {
  return before === null || before.winner === null || rules.later_lead === "opener";
}

/**
 * @param {MatchBasics} match
 * @param {HandEndedEvent} ending
 * @param {number[]} forfeited
 */
export function handSentence(match, { reason, winner, points, seat_tiles }, forfeited) {
  if (reason === "target") return "That header reached the target.";
  if (winner === null) return "The line is blocked and the seats are tied, so nobody scores.";
  const subject = mover(match, winner, forfeited);
  const scored = `scored ${count(points, "point")}`;
  if (reason === "out") return `${subject} went out and ${scored}.`;
  const verdict = blockVerdict(match, seat_tiles, winner);
  return `The line is blocked. ${subject} won the count with ${verdict}, and ${scored}.`;
}

/** @param {string} reason */
export function forfeitWords(reason) {
  return FORFEITS[reason] ?? "left the match";
}

/**
 * @param {MatchBasics} match
 * @param {{seat: number, reason: string}} forfeit
 * @param {boolean} playGoesOn
 */
export function forfeitSentence(match, { seat, reason }, playGoesOn) {
  const standIn = playGoesOn ? " The computer plays on for that seat." : "";
  return `${who(match, seat)} ${forfeitWords(reason)}.${standIn}`;
}

/**
 * @param {MatchBasics} match
 * @param {MatchEndedEvent} result
 */
export function matchVerdict(match, { winner, places }) {
  if (!places) return "This match was cancelled";
  if (winner !== null) return `${who(match, winner)} won the match`;
  const firsts = places.flatMap((place, seat) => (place === 1 ? who(match, seat) : []));
  return `First place is shared by ${listed(firsts.map((name) => (name === "You" ? "you" : name)))}`;
}

/** @param {MatchBasics} match One that was cancelled. */
export function cancellationSentence(match) {
  const { cancel_reason, cancelled_by = null } = match.result ?? {};
  const subject = cancelled_by === null ? "A player" : who(match, cancelled_by);
  switch (cancel_reason) {
    case "declined":
      return `${subject} declined the invitation.`;
    case "withdrawn":
      if (cancelled_by === null) return "Its tournament went no further with it.";
      return `${subject} withdrew before the deal.`;
    case "expired":
      return "The seats were not all taken in time.";
    case "operator":
      return "An operator of this service called it off. It counts for nobody.";
    case "account_closed":
      return "A player's account was closed.";
    default:
      return "It was called off.";
  }
}

/**
 * @param {Match} match
 * @param {MatchEvent} event
 * @param {{forfeited: number[], forcedLead: boolean}} after The position that it left.
 * @returns {string | null} Null for an event that is not worth telling.
 */
export function eventSentence(match, event, { forfeited, forcedLead }) {
  switch (event.type) {
    case "hand_started":
      return `Hand ${event.hand_number} is dealt.${forcedLead ? ` ${openingRule(match)}` : ""}`;
    case "played":
      return playSentence(mover(match, event.seat, forfeited), event);
    case "drew":
      return `${mover(match, event.seat, forfeited)} drew ${event.tile ?? "a tile"}.`;
    case "passed":
      return `${mover(match, event.seat, forfeited)} passed.`;
    case "hand_ended":
      return handSentence(match, event, forfeited);
    case "forfeited":
      return forfeitSentence(match, event, match.result?.seq !== event.seq + 1);
    case "match_ended":
      return `${matchVerdict(match, event)}.`;
    default:
      return null;
  }
}
