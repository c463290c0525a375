/** Who is logged in, shared by every tab. */

/** @import { Player } from "./types.js" */
import { load, save } from "../storage.js";

/** @typedef {Pick<Player, "id" | "username" | "guest"> & {token: string}} Session */

/** @returns {Session | null} */
export function currentSession() {
  return load("session");
}

/**
 * @param {string} token
 * @param {Player} player
 */
export function startSession(token, { id, username, guest }) {
  save("session", { token, id, username, guest });
  dispatchEvent(new Event("sessionchange"));
}

export function endSession() {
  save("session", null);
  dispatchEvent(new Event("sessionchange"));
}

/** @param {() => void} listener */
export function onSessionChange(listener) {
  addEventListener("sessionchange", listener);
  addEventListener("storage", ({ key }) => {
    if (key === "bergen.session") listener();
  });
}
