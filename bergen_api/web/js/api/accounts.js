/** Becoming a guest, signing up, logging in and logging out. */

import { refreshAgenda, stopAgenda } from "./agenda.js";
import { ApiError, request } from "./http.js";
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
  const { data } = await request("guests/", signal, { method: "POST" });
  startSession(data.token, data.player);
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
    startSession(token, (await request("me/", signal, { method: "PATCH", body })).data);
  } catch (error) {
    // This try, or an earlier one, may have worked although its answer was lost.
    const { data: player } = await request("me/", signal, { token });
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
    const { data } = await request("players/", signal, { method: "POST", body, token: null });
    startSession(data.token, data.player);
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
  const { token } = (await request("tokens/", signal, { method: "POST", body, token: null })).data;
  startSession(token, (await request("me/", signal, { token })).data);
}

/** @param {AbortSignal} signal */
export function logOut(signal) {
  return giveUpSession("tokens/current/", signal);
}

/**
 * Deletes something that takes the session's token with it.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} [body]
 */
export async function giveUpSession(path, signal, body) {
  // The watcher of the inbox would hear of it first, and take it for a loss.
  stopAgenda();
  try {
    await request(path, signal, { method: "DELETE", body });
    endSession();
  } finally {
    refreshAgenda();
  }
}
