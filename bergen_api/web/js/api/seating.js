/** Taking a seat: by starting, joining, quick match or rematch. */

/** @import { MatchNotes } from "../match-notes.js" */
import { addNotes, notesOn } from "../match-notes.js";
import { navigate } from "../router.js";
import { ensurePlayer } from "./accounts.js";
import { api, randomText } from "./client.js";

/** @typedef {"createMatch" | "quickMatch" | "joinMatch" | "rematch"} Way The call that seats. */

/** @type {WeakMap<AbortSignal, Promise<void>>} The seat that is being taken, by its page. */
const underWay = new WeakMap();

/**
 * Sits down, and goes to the table. A page takes one seat at a time, whichever control asks.
 * @param {Way} way
 * @param {AbortSignal} signal
 * @param {object} [settings]
 * @param {MatchNotes} [notes]
 */
export function takeSeat(way, signal, settings = {}, notes = {}) {
  const taking =
    underWay.get(signal) ??
    sitDown(way, signal, settings)
      .then((id) => {
        addNotes(id, notes);
        navigate(`#/match/${id}`);
      })
      .finally(() => underWay.delete(signal));
  underWay.set(signal, taking);
  return taking;
}

/**
 * Sits down, as a guest if need be. The server's commitment is read before it is sent any entropy,
 * so it cannot pick the deals; the replay page checks that it kept to it.
 * @param {Way} way
 * @param {AbortSignal} signal
 * @param {object} settings
 * @returns {Promise<string>} The match's id.
 */
export async function sitDown(way, signal, settings) {
  await ensurePlayer(signal);
  const promised = await api.getNextCommitment({}, { signal });
  const entropy = randomText();
  const { status, data } = await api.send(way, { ...settings, entropy }, { signal });
  const { id, fairness } = data;
  if (fairness && !notesOn(id).commitment) {
    addNotes(id, { commitment: (status === 201 ? promised : fairness).commitment, entropy });
  }
  if (way === "quickMatch") addNotes(id, { quick: settings });
  return id;
}
