/** What seats, pools and kinds of match are called. */

/** @import { MatchBasics } from "../api/types.js" */
import { ruleBook } from "../api/rule-book.js";
import { currentSession } from "../api/session.js";
import { h } from "./dom.js";
import { capitalised, duration, ordinal } from "./format.js";

/** With less than this for a move, people sit at the table and wait for each other. */
export const LIVE_SECONDS = 3600;

/** @type {Record<string, string>} */
export const POOL_NAMES = { duel: "Duel", table: "Table", cpu: "Computer" };

/**
 * A computer goes by its level, with a number if it shares that with another.
 * @param {MatchBasics} match
 * @param {number} seatNumber
 */
export function seatName({ seats }, seatNumber) {
  const seat = seats[seatNumber];
  if (seat.kind === "open") return "Open seat";
  if (seat.kind !== "cpu") return seat.username ?? "Former player";
  const name = capitalised(seat.level ?? "computer");
  const peers = seats.filter(({ kind, level }) => kind === "cpu" && level === seat.level);
  return peers.length > 1 ? `${name} ${peers.indexOf(seat) + 1}` : name;
}

/**
 * The visitor's own seat, or the one to which they are invited.
 * @param {MatchBasics} match
 */
export function ownSeat({ seats, imported }) {
  const session = currentSession();
  return seats.find(({ player_id }) => !imported && player_id === session?.id);
}

/**
 * A place in words, such as "2nd" or "shared 2nd".
 * @param {MatchBasics} match
 * @param {number} place
 */
export function placeName({ seats }, place) {
  const shared = seats.filter((seat) => seat.place === place).length > 1;
  return shared ? `shared ${ordinal(place)}` : ordinal(place);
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
  const { rated, practice, rules, turn_seconds, result } = match;
  const terms = [
    practice ? "Practice" : rated ? "Rated" : "Unrated",
    `${rulesName(match)} to ${rules.target}`,
  ];
  if (match.club_id) terms.unshift("Club");
  if (match.tournament) terms.unshift(`Tournament round ${match.tournament.round}`);
  if (turn_seconds && !result && clockMatters(match, turn_seconds)) {
    terms.push(`${duration(turn_seconds)} a move`);
  }
  return terms.join(" · ");
}

/**
 * The name of the preset that these rules are, if they are one exactly.
 * @param {MatchBasics} match
 */
function rulesName({ rules, seats }) {
  const { presets } = ruleBook();
  const preset = [rules.preset, ...Object.keys(presets)].find((name) => {
    const usual = presets[name]?.[seats.length];
    return usual && JSON.stringify({ ...rules, ...usual }) === JSON.stringify(rules);
  });
  return preset ? capitalised(preset) : "House rules";
}

/**
 * Against computers alone, a deadline that is far off is no concern.
 * @param {MatchBasics} match
 * @param {number} seconds
 */
export function clockMatters(match, seconds) {
  return seconds < LIVE_SECONDS || hasSeveralPeople(match);
}

/** @param {MatchBasics} match */
export function hasSeveralPeople({ seats }) {
  return seats.filter(({ kind }) => kind !== "cpu").length > 1;
}
