/** Making, entering and running tournaments. */

/** @import { Tournament } from "../api/schema.js" */
import { postOnce, request } from "../api/http.js";

/**
 * @param {object} terms
 * @param {AbortSignal} signal
 * @returns {Promise<Tournament>}
 */
export async function organise(terms, signal) {
  return (await postOnce("tournaments/", signal, terms)).data;
}

/**
 * @param {Tournament} tournament
 * @param {"join" | "leave" | "start" | "cancel"} action
 * @param {AbortSignal} signal
 */
export async function act({ id }, action, signal) {
  await request(`tournaments/${id}/${action}/`, signal, { method: "POST" });
}

/**
 * @param {Tournament} tournament
 * @param {string} entrant
 * @param {AbortSignal} signal
 */
export async function removeEntrant({ id }, entrant, signal) {
  await request(`tournaments/${id}/entrants/${entrant}/`, signal, { method: "DELETE" });
}
