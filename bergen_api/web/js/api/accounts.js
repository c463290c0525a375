/** Becoming a guest, signing up, logging in and logging out. */

import { ApiError, api } from "./client.js";
import { live, resumeLive } from "./live.js";
import { currentSession, endSession, startSession } from "./session.js";

/** @typedef {{username: string, password: string}} Credentials */

/** The names of sign-ups that got no answer. If one is then "taken", it is by this visitor. */
const unansweredNames = new Set();

/**
 * Makes a guest of a visitor who is not logged in.
 * @param {AbortSignal} signal
 */
export async function ensurePlayer(signal) {
  if (currentSession()) return;
  const { token, player } = await api.createGuest({}, { signal });
  startSession(token, player);
}

/**
 * A guest is promoted, and so keeps their matches.
 * @param {Credentials} credentials
 * @param {AbortSignal} signal
 */
export function signUp(credentials, signal) {
  const session = currentSession();
  return session?.guest ? promote(session.token, credentials, signal) : enrol(credentials, signal);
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
 * @param {Credentials} body
 * @param {AbortSignal} signal
 */
async function enrol(body, signal) {
  try {
    const { token, player } = await api.signUp(body, { signal, token: null });
    startSession(token, player);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.code) unansweredNames.add(body.username);
    if (error.code !== "username_taken" || !unansweredNames.has(body.username)) throw error;
    await logIn(body, signal);
  }
}

/**
 * @param {Credentials} credentials
 * @param {AbortSignal} signal
 */
export async function logIn(credentials, signal) {
  const body = { ...credentials, name: "Web table" };
  const { token } = await api.logIn(body, { signal, token: null });
  startSession(token, await api.getMe({}, { signal, token }));
}

/** @param {AbortSignal} signal */
export function logOut(signal) {
  return giveUpSession(() => api.logOut({}, { signal }));
}

/**
 * @param {() => Promise<unknown>} deletion Of something that takes the session's token with it.
 */
export async function giveUpSession(deletion) {
  // The socket would hear of it first, and take it for a loss.
  live.stop();
  try {
    await deletion();
    endSession();
  } finally {
    resumeLive();
  }
}
