/** What is on show at the table, built up event by event so that each can be shown in turn. */

/** @import { Event as MatchEvent, HandEndedEvent, Match, MatchEndedEvent, Pips, PlayedEvent } from "bergen-client" */
import { pipsOf } from "../board/tile.js";
import { isLeadForced } from "../ui/narration.js";
import { _ } from "../words.js";

/**
 * @typedef {object} Position
 * @property {number} handNumber
 * @property {Pips[]} line
 * @property {number} leadIndex
 * @property {string | null} newest The tile laid last.
 * @property {string[]} tiles The viewer's own.
 * @property {string | null} drawn The viewer's latest draw, until the next tile is laid.
 * @property {number[]} tileCounts
 * @property {number} boneyard
 * @property {number[]} scores
 * @property {string[]} lastActs What each seat did last.
 * @property {boolean} forcedLead Whether the rules choose this hand's first tile.
 * @property {number[]} forfeited
 * @property {HandEndedEvent | null} ending
 * @property {MatchEndedEvent | null} result
 */

/**
 * @param {Match} match
 * @returns {Position}
 */
export function beforeTheDeal({ seats }) {
  return {
    handNumber: 1,
    line: [],
    leadIndex: 0,
    newest: null,
    tiles: [],
    drawn: null,
    tileCounts: seats.map(() => 0),
    boneyard: 0,
    scores: seats.map(() => 0),
    lastActs: seats.map(() => ""),
    forcedLead: true,
    forfeited: [],
    ending: null,
    result: null,
  };
}

/**
 * @param {Match} match
 * @param {Position} position
 * @param {MatchEvent} event
 * @returns {Position}
 */
export function advance(match, position, event) {
  const { tiles, tileCounts, lastActs } = position;
  switch (event.type) {
    case "hand_started":
      return {
        ...position,
        handNumber: position.handNumber + (position.ending ? 1 : 0),
        line: [],
        leadIndex: 0,
        tiles: event.tiles ?? [],
        drawn: null,
        tileCounts: event.tile_counts,
        boneyard: event.boneyard_count,
        lastActs: lastActs.map(() => ""),
        forcedLead: isLeadForced(match, position.ending),
        ending: null,
      };
    case "played":
      return {
        ...position,
        line: extended(position.line, event),
        leadIndex: position.leadIndex + (event.end === "left" ? 1 : 0),
        newest: event.tile,
        tiles: tiles.filter((tile) => tile !== event.tile),
        drawn: null,
        tileCounts: tileCounts.with(event.seat, tileCounts[event.seat] - 1),
        scores: event.scores,
        lastActs: lastActs.with(event.seat, _("played {tile}", { tile: event.tile })),
      };
    case "drew":
      return {
        ...position,
        tiles: event.tile ? [...tiles, event.tile].sort() : tiles,
        drawn: event.tile ?? position.drawn,
        tileCounts: tileCounts.with(event.seat, tileCounts[event.seat] + 1),
        boneyard: position.boneyard - 1,
        lastActs: lastActs.with(event.seat, _("drew")),
      };
    case "passed": {
      const act = lastActs[event.seat] === _("drew") ? _("drew, passed") : _("passed");
      return { ...position, lastActs: lastActs.with(event.seat, act) };
    }
    case "forfeited":
      return {
        ...position,
        forfeited: [...position.forfeited, event.seat],
        lastActs: lastActs.with(event.seat, _("forfeited")),
      };
    case "hand_ended":
      return { ...position, scores: event.scores, ending: event };
    case "match_ended":
      return { ...position, scores: event.scores, result: event };
    default:
      return position;
  }
}

/**
 * The line with a tile added, turned so that equal numbers touch.
 * @param {Pips[]} line
 * @param {Pick<PlayedEvent, "tile" | "end">} played
 * @returns {Pips[]}
 */
export function extended(line, { tile, end }) {
  const [low, high] = pipsOf(tile);
  if (line.length === 0) return [[low, high]];
  if (end === "left") return [high === line[0][0] ? [low, high] : [high, low], ...line];
  return [...line, low === line[line.length - 1][1] ? [low, high] : [high, low]];
}
