/** What seats, pools and kinds of match are called. */

/** @import { MatchBasics } from "../api/types.js" */
import { ruleBook } from "../api/rule-book.js";
import { currentSession } from "../api/session.js";
import { _, LOCALE, pgettext } from "../words.js";
import { h } from "./dom.js";
import { duration, listed } from "./format.js";

/** With less than this for a move, people sit at the table and wait for each other. */
export const LIVE_SECONDS = 3600;

/** @type {Record<string, string>} */
export const POOL_NAMES = {
  duel: _("Duel"),
  table: pgettext("rating", "Table"),
  cpu: _("Computer"),
};

/** @type {Record<string, string>} */
export const LEVEL_NAMES = {
  easy: _("Easy"),
  medium: _("Medium"),
  hard: _("Hard"),
  expert: _("Expert"),
};

/** @type {Record<string, string>} */
export const PRESET_NAMES = {
  standard: _("Standard"),
  short: _("Short"),
  traditional: _("Traditional"),
};

const PLACES = [_("1st"), _("2nd"), _("3rd"), _("4th")];

/** @param {string} level */
export function computerName(level) {
  return _("Computer ({level})", { level: LEVEL_NAMES[level].toLocaleLowerCase(LOCALE) });
}

/**
 * A computer goes by its level, with a number if it shares that with another.
 * @param {MatchBasics} match
 * @param {number} seatNumber
 */
export function seatName({ seats }, seatNumber) {
  const seat = seats[seatNumber];
  if (seat.kind === "open") return _("Open seat");
  if (seat.kind !== "cpu") return seat.username ?? _("Former player");
  const name = LEVEL_NAMES[`${seat.level}`];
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
 * Whom the visitor plays, in a list.
 * @param {MatchBasics} match
 */
export function opponentsOf(match) {
  const others = match.seats.filter((seat) => seat !== ownSeat(match) && seat.kind !== "open");
  return listed(others.map(({ seat }) => seatName(match, seat)));
}

/**
 * A place in words, such as "2nd" or "Shared 2nd".
 * @param {MatchBasics} match
 * @param {number} place
 */
export function placeName({ seats }, place) {
  const shared = seats.filter((seat) => seat.place === place).length > 1;
  return shared ? _("Shared {place}", { place: PLACES[place - 1] }) : PLACES[place - 1];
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
    practice ? _("Practice") : rated ? _("Rated") : _("Unrated"),
    _("{rules} to {target}", { rules: rulesName(match), target: rules.target }),
  ];
  if (match.club_id) terms.unshift(_("Club"));
  if (match.tournament)
    terms.unshift(_("Tournament round {round}", { round: match.tournament.round }));
  if (turn_seconds && !result && clockMatters(match, turn_seconds)) {
    terms.push(_("{time} a move", { time: duration(turn_seconds) }));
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
  return preset ? PRESET_NAMES[preset] : _("House rules");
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
