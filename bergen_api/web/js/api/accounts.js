/** Becoming a guest, signing up, logging in and logging out. */

import { request } from "./http.js";
import { currentSession, endSession, startSession } from "./session.js";

/** @typedef {{username: string, password: string}} Credentials */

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
 * @param {Credentials} body
 * @param {AbortSignal} signal
 */
export async function signUp(body, signal) {
  const session = currentSession();
  if (session?.guest) {
    const { data } = await request("me/", signal, { method: "PATCH", body });
    startSession(session.token, data);
  } else {
    const { data } = await request("players/", signal, { method: "POST", body, token: null });
    startSession(data.token, data.player);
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
export async function logOut(signal) {
  await request("tokens/current/", signal, { method: "DELETE" });
  endSession();
}
