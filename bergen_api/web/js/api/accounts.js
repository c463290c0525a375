/** Becoming a guest, signing up and logging in. */

import { ApiError, api } from "./client.js";
import { currentSession, startSession } from "./session.js";

/** @typedef {{username: string, password: string}} Credentials */

/** In the order to try, since each browser also names those that it descends from. */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Mac/,
  Linux: /Linux/,
};

/** Such as "Firefox, Android", by which a player can tell their devices apart in any language. */
export const DEVICE = [BROWSERS, SYSTEMS]
  .flatMap(
    (kinds) => Object.entries(kinds).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [],
  )
  .join(", ");

/** The names of sign-ups that got no answer. If one is then "taken", it is by this visitor. */
const unansweredNames = new Set();

/**
 * Makes a guest of a visitor who is not logged in.
 * @param {AbortSignal} signal
 */
export async function ensurePlayer(signal) {
  if (currentSession()) return;
  const { token, player } = await api.createGuest({ device: DEVICE }, { signal });
  startSession(token, player);
}

/**
 * A guest is promoted, and so keeps their matches.
 * @param {Credentials} credentials
 * @param {string} invite
 * @param {AbortSignal} signal
 */
export function signUp(credentials, invite, signal) {
  const session = currentSession();
  if (session?.guest) return promote(session.token, credentials, signal);
  return enrol(credentials, invite, signal);
}

/**
 * @param {string} token
 * @param {Credentials} body
 * @param {AbortSignal} signal
 */
async function promote(token, body, signal) {
  try {
    startSession(token, await api.updateMe(body, { signal }));
  } catch (error) {
    // This try, or an earlier one, may have worked although its answer was lost.
    const player = await api.getMe({}, { signal, token });
    if (player.guest) throw error;
    startSession(token, player);
  }
}

/**
 * @param {Credentials} credentials
 * @param {string} invite
 * @param {AbortSignal} signal
 */
async function enrol(credentials, invite, signal) {
  try {
    const body = { ...credentials, invite, device: DEVICE };
    const { token, player } = await api.signUp(body, { signal, token: null });
    startSession(token, player);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.code) unansweredNames.add(credentials.username);
    if (error.code !== "username_taken" || !unansweredNames.has(credentials.username)) throw error;
    await logIn(credentials, signal);
  }
}

/**
 * @param {Credentials} credentials
 * @param {AbortSignal} signal
 */
export async function logIn(credentials, signal) {
  const { token } = await api.logIn({ ...credentials, name: DEVICE }, { signal, token: null });
  startSession(token, await api.getMe({}, { signal, token }));
}
