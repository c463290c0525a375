/** What this browser remembers about its latest matches, and tournaments. */

import { load, save } from "./storage.js";

/**
 * @typedef {object} MatchNotes
 * @property {string} [commitment] The hash of the seed, as promised before the deal.
 * @property {string} [entropy] What this browser mixed into the shuffle.
 * @property {number} [dismissed] The `seq` of the last end of a hand that was dismissed.
 * @property {object | null} [quick] What quick match was asked for, if that found this table.
 * @property {boolean} [openSeat] Whether the seat that was taken was an open one.
 * @property {boolean} [lesson] Whether it is the guided hand.
 * @property {Record<string, number>} [newsSeen] By player, the `id` of the latest news of it seen.
 * @property {boolean} [ushered] Whether the visitor has been taken to this tournament table.
 */

const MATCHES_KEPT = 200;

/**
 * @param {string} matchId
 * @returns {MatchNotes}
 */
export function notesOn(matchId) {
  return load("matches")?.[matchId] ?? {};
}

/**
 * @param {string} matchId
 * @param {MatchNotes} notes
 */
export function addNotes(matchId, notes) {
  const all = { ...load("matches"), [matchId]: { ...notesOn(matchId), ...notes } };
  save("matches", Object.fromEntries(Object.entries(all).slice(-MATCHES_KEPT)));
}
