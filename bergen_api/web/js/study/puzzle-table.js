/** A puzzle's position, in the forms that the pieces of the live table show. */

/** @import { Event as MatchEvent, Match, Puzzle, You } from "bergen-client" */
/** @import { Position } from "../table/position.js" */
import { currentSession } from "../api/session.js";
import { advance, beforeTheDeal } from "../table/position.js";
import { _ } from "../words.js";

/**
 * A puzzle has no names or clock. This has all that the table reads of a match.
 * @param {Pick<Puzzle, "id" | "position">} puzzle
 */
export function matchOf({ id, position }) {
  const { seats, hand } = position;
  // The table knows that a move is still on its way by the version that the move shares.
  const version = 0;
  const moves = position.you.legal_moves.map((move) => ({ ...move, version }));
  /** @type {You} */
  const you = { ...position.you, legal_moves: moves };
  const session = currentSession();
  const sitters = seats.map(({ seat }) => {
    const rival =
      seats.length > 2
        ? _("Rival {number}", { number: seat < you.seat ? seat + 1 : seat })
        : _("Rival");
    const name =
      seat === you.seat
        ? { username: session?.username, player_id: session?.id }
        : { username: rival, player_id: null };
    return { seat, kind: "human", level: null, rating: null, rating_change: null, ...name };
  });
  const match = { ...position, id, version, you, seats: sitters, events: hand.history };
  return /** @type {Match & {events: MatchEvent[]}} */ (/** @type {unknown} */ (match));
}

/**
 * @param {Pick<Puzzle, "id" | "position">} puzzle
 * @param {ReturnType<typeof matchOf>} match
 * @returns {Position}
 */
export function positionOf({ position: { hand, seats, you } }, match) {
  return {
    ...match.events.reduce((before, event) => advance(match, before, event), beforeTheDeal(match)),
    handNumber: hand.number,
    tiles: you.tiles,
    tileCounts: seats.map(({ tile_count }) => tile_count),
    scores: seats.map(({ score }) => score),
    boneyard: hand.boneyard_count,
    forcedLead: false,
  };
}
