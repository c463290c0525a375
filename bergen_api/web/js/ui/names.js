/** What seats, pools and kinds of match are called. */

/** @import { MatchBasics } from "../api/types.js" */
import { h } from "./dom.js";
import { capitalised, duration } from "./format.js";

/** @type {Record<string, string>} */
export const POOL_NAMES = { duel: "Duel", table: "Table", cpu: "Computer" };

/**
 * @param {MatchBasics} match
 * @param {number} seatNumber
 */
export function seatName({ seats }, seatNumber) {
  const seat = seats[seatNumber];
  if (seat.kind === "open") return "Open seat";
  if (seat.kind !== "cpu") return seat.username ?? "Former player";
  const computers = seats.filter(({ kind }) => kind === "cpu");
  return computers.length > 1 ? `Computer ${computers.indexOf(seat) + 1}` : "Computer";
}

/**
 * A seat's name, linked to its profile if it has one.
 * @param {MatchBasics} match
 * @param {number} seatNumber
 */
export function seatLink(match, seatNumber) {
  const { player_id, username } = match.seats[seatNumber];
  return player_id && username ? playerLink(username) : h("bdi", {}, seatName(match, seatNumber));
}

/** @param {string} username */
export function playerLink(username) {
  const href = `#/player/${encodeURIComponent(username)}`;
  return h("a", { href, class: "player", title: username, dir: "auto" }, username);
}

/**
 * A match's terms in a line, such as "Rated · Standard to 15 · 1 minute a move".
 * @param {MatchBasics} match
 */
export function matchTerms(match) {
  const { rated, practice, rules, turn_seconds, status } = match;
  const terms = [
    practice ? "Practice" : rated ? "Rated" : "Unrated",
    `${capitalised(rules.preset)} to ${rules.target}`,
  ];
  if (turn_seconds && status !== "finished" && clockMatters(match, turn_seconds)) {
    terms.push(`${duration(turn_seconds)} a move`);
  }
  return terms.join(" · ");
}

/**
 * Against computers alone, a deadline that is far off is no concern.
 * @param {MatchBasics} match
 * @param {number} seconds
 */
export function clockMatters(match, seconds) {
  return seconds < 3600 || hasSeveralPeople(match);
}

/** @param {MatchBasics} match */
export function hasSeveralPeople({ seats }) {
  return seats.filter(({ kind }) => kind !== "cpu").length > 1;
}
