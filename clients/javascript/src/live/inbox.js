/** A player's matches, sorted as `GET me/inbox/` sorts them. */

/** @import { Inbox, ListedMatch, Match } from "../../types/schema.js" */

/** @typedef {Omit<Inbox, "running">} Lists */

const RECENT_RESULTS = 10;

/** @param {Pick<Match, "status">} match */
export function isOver({ status }) {
  return status === "finished" || status === "cancelled";
}

/**
 * Whether no further event will come. Ratings follow a moment after the result.
 * @param {Match} match
 */
export function isSettled({ status, rated, seats }) {
  if (status !== "finished") return status === "cancelled";
  return !rated || seats.some((seat) => seat.rating_change !== null);
}

/**
 * The seat that the player has, or is invited to.
 * @param {Pick<Match, "seats" | "imported">} match
 * @param {string | null} playerId
 */
export function seatOf({ seats, imported }, playerId) {
  return seats.find(({ player_id }) => playerId && !imported && player_id === playerId);
}

/** @param {Lists} lists */
export function matchesIn({ your_turn, their_turn, invitations, waiting, finished, cancelled }) {
  return [...your_turn, ...their_turn, ...invitations, ...waiting, ...finished, ...cancelled];
}

/**
 * @param {Match} match
 * @param {string | null} playerId
 * @returns {ListedMatch}
 */
export function asListed(match, playerId) {
  const { events: _events, hand_result: _result, ...shared } = match;
  return { ...shared, hand: null, you: null, your_seat: seatOf(match, playerId)?.seat ?? null };
}

/**
 * @param {ListedMatch[]} matches
 * @returns {Lists}
 */
export function sorted(matches) {
  /** @param {ListedMatch} match */
  const timeOf = (match) => Date.parse(match.finished_at ?? match.created_at);
  const latestFirst = [...matches].sort((one, other) => timeOf(other) - timeOf(one));
  /** @param {keyof Lists} name */
  const list = (name) => latestFirst.filter((match) => listOf(match) === name);
  return {
    your_turn: list("your_turn"),
    their_turn: list("their_turn"),
    invitations: list("invitations"),
    waiting: list("waiting"),
    finished: list("finished").slice(0, RECENT_RESULTS),
    cancelled: list("cancelled").slice(0, RECENT_RESULTS),
  };
}

/**
 * @param {ListedMatch} match
 * @returns {keyof Lists | null}
 */
function listOf({ status, seats, turn, your_seat }) {
  if (your_seat === null) return null;
  if (status === "waiting") return seats[your_seat].kind === "invite" ? "invitations" : "waiting";
  if (status !== "active") return status;
  if (seats[your_seat].forfeit) return null;
  return turn === your_seat ? "your_turn" : "their_turn";
}
