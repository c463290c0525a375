/** Taking a seat: by starting, joining, quick match or rematch. */

/** @import { Match } from "./schema.js" */
import { randomText } from "../hex.js";
import { addNotes, notesOn } from "../match-notes.js";
import { navigate } from "../router.js";
import { ensurePlayer } from "./accounts.js";
import { get, postOnce } from "./http.js";

export const QUICK_MATCH = "matches/quick/";

/** @type {WeakMap<AbortSignal, Promise<void>>} The seat that is being taken, by its page. */
const underWay = new WeakMap();

/**
 * Sits down, and goes to the table. A page takes one seat at a time, whichever control asks.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} [settings]
 */
export function takeSeat(path, signal, settings = {}) {
  const taking =
    underWay.get(signal) ??
    sitDown(path, signal, settings)
      .then((id) => navigate(`#/match/${id}`))
      .finally(() => underWay.delete(signal));
  underWay.set(signal, taking);
  return taking;
}

/**
 * Sits down, as a guest if need be. The server's commitment is read before it is sent any entropy,
 * so it cannot pick the deals; the replay page checks that it kept to it.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} settings
 * @returns {Promise<string>} The match's id.
 */
export async function sitDown(path, signal, settings) {
  await ensurePlayer(signal);
  const promised = await get("me/next-commitment/", signal);
  const entropy = randomText();
  const { status, data } = await postOnce(path, signal, { ...settings, entropy });
  const { id, fairness } = /** @type {Match} */ (data);
  if (fairness && !notesOn(id).commitment) {
    addNotes(id, { commitment: (status === 201 ? promised : fairness).commitment, entropy });
  }
  if (path === QUICK_MATCH) addNotes(id, { quick: settings });
  return id;
}
