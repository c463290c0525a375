/** What tournaments, their entrants and their scores are called. */

/** @import { ListedTournament, TournamentStanding } from "bergen-client" */
import { currentSession } from "../api/session.js";
import { duration, fixed } from "../ui/format.js";
import { computerName } from "../ui/names.js";
import { _, ngettext, pgettext } from "../words.js";

export const FORMAT_NAMES = { swiss: _("Swiss"), round_robin: _("Round robin") };

export const SCORING_NOTES = {
  wins: _(
    "A win is a point, and so is a bye. Ties go by what was earned, then by opponents' points.",
  ),
  earned: _(
    "A match is worth what you earned: the chance of winning that the choices at the table gave you, with the luck of the tiles taken out. So a good loss can outscore a lucky win. A bye is half a point.",
  ),
};

/** @param {{id: string}} tournament */
export function addressOfTournament({ id }) {
  return `#/tournament/${id}`;
}

/** @param {TournamentStanding} standing */
export function entrantName({ username, level }) {
  return level ? computerName(level) : (username ?? _("Former player"));
}

/**
 * Its terms in a line, such as "Swiss · 5 rounds · to 10 · 1 minute a move".
 * @param {ListedTournament} tournament
 */
export function tournamentTerms({ format, rounds, rules, turn_seconds, rated, bots, repeat }) {
  const terms = [
    FORMAT_NAMES[format],
    rounds && ngettext("{count} round", "{count} rounds", rounds),
    _("matches to {target}", { target: rules.target }),
    _("{time} a move", { time: duration(turn_seconds) }),
    repeat && _("every week"),
    rated && pgettext("tournament", "rated"),
    bots && _("bots welcome"),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** @param {ListedTournament} tournament */
export function progress({ status, round, rounds }) {
  const over = {
    waiting: _("Not started"),
    finished: pgettext("tournament", "Finished"),
    cancelled: pgettext("tournament", "Cancelled"),
  };
  return status === "active" ? _("Round {round} of {rounds}", { round, rounds }) : over[status];
}

/**
 * @param {number} points
 * @param {ListedTournament["scoring"]} scoring
 */
export function score(points, scoring) {
  return scoring === "earned" ? fixed(points, 2) : `${points}`;
}

/** @param {ListedTournament} tournament */
export function isOver({ status }) {
  return status === "finished" || status === "cancelled";
}

/** @param {ListedTournament} tournament */
export function isRunByVisitor(tournament) {
  return !isOver(tournament) && tournament.organiser_id === currentSession()?.id;
}

/** @param {TournamentStanding} standing */
export function isVisitor({ player_id }) {
  return player_id === currentSession()?.id;
}
