/** What happened, in sentences. */

/** @import { HandEnded, Header, Match, MatchEnded, MatchEvent, Move } from "../api/types.js" */
import { count } from "./format.js";
import { seatName } from "./names.js";

/** @type {Record<Header, string>} */
export const HEADER_NAMES = {
  opening_double: "Opening double",
  double: "Double header",
  triple: "Triple header",
};

/** @type {Record<string, string>} */
const FORFEITS = { resigned: "resigned", timeout: "ran out of time" };

/**
 * The subject of a sentence about a seat.
 * @param {Match} match
 * @param {number} seat
 */
export function who(match, seat) {
  return seat === match.you?.seat ? "You" : seatName(match, seat);
}

/** @param {Pick<Move, "tile" | "end">} play */
export function placement({ tile, end }) {
  return end ? `${tile} on the ${end}` : `${tile}`;
}

/**
 * @param {Match} match
 * @param {Pick<Move, "tile" | "end"> & {seat: number, header: Header | null, points: number}} play
 */
export function playSentence(match, play) {
  const laid = `${who(match, play.seat)} ${play.end ? "played" : "led"} ${placement(play)}.`;
  if (!play.header) return laid;
  return `${laid} ${HEADER_NAMES[play.header]}: ${count(play.points, "point")}.`;
}

/**
 * @param {Match} match
 * @param {HandEnded} ending
 */
export function handSentence(match, { reason, winner, points }) {
  if (reason === "target") return "That header reached the target.";
  if (winner === null) return "The line is blocked and the seats are tied, so nobody scores.";
  const scored = `scored ${count(points, "point")}`;
  if (reason === "out") return `${who(match, winner)} went out and ${scored}.`;
  return `The line is blocked. ${who(match, winner)} won the count and ${scored}.`;
}

/**
 * @param {Match} match
 * @param {MatchEnded} result
 */
export function matchVerdict(match, { winner }) {
  return winner === null ? "First place is shared" : `${who(match, winner)} won the match`;
}

/**
 * @param {Match} match
 * @param {MatchEvent} event
 * @returns {string | null} Null for an event that is not worth telling.
 */
export function eventSentence(match, event) {
  switch (event.type) {
    case "hand_started":
      return `Hand ${event.hand_number} is dealt.`;
    case "played":
      return playSentence(match, event);
    case "drew":
      return `${who(match, event.seat)} drew ${event.tile ?? "a tile"}.`;
    case "passed":
      return `${who(match, event.seat)} passed.`;
    case "hand_ended":
      return handSentence(match, event);
    case "forfeited": {
      const playGoesOn = match.result?.seq !== event.seq + 1;
      const standIn = playGoesOn ? " The computer plays on for that seat." : "";
      return `${who(match, event.seat)} ${FORFEITS[event.reason] ?? "left the match"}.${standIn}`;
    }
    case "match_ended":
      return `${matchVerdict(match, event)}.`;
    default:
      return null;
  }
}
