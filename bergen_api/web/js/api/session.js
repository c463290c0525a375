/** Who is logged in, shared by every tab. */

/** @import { Player } from "bergen-client" */
import { load, save } from "../storage.js";

/** @typedef {Pick<Player, "id" | "username" | "guest"> & {token: string}} Session */

/** @typedef {"banned" | "deleted" | "revoked"} LossCause */
/** @typedef {Omit<Session, "token"> & {cause?: LossCause}} LostSession The cause is found out later. */

/** @returns {Session | null} */
export function currentSession() {
  return load("session");
}

/** Whether the visitor is logged in, and no guest. */
export function isMember() {
  return currentSession()?.guest === false;
}

/**
 * @param {string} token
 * @param {Player} player
 */
export function startSession(token, { id, username, guest }) {
  // A new guest must not hide that a member was logged out, perhaps with a clock running.
  if (!guest || lostSession()?.guest) forgetLostSession();
  save("session", { token, id, username, guest });
  dispatchEvent(new Event("sessionchange"));
}

/** @param {Player} player As the service now has them, perhaps with a name from another device. */
export function refreshSession(player) {
  const session = currentSession();
  if (session?.id !== player.id) return;
  if (session.username !== player.username || session.guest !== player.guest) {
    startSession(session.token, player);
  }
}

/** @param {LostSession | null} [lost] Whose it was, unless they chose this. */
export function endSession(lost = null) {
  save("lostSession", lost);
  save("session", null);
  dispatchEvent(new Event("sessionchange"));
}

/** Ends a session whose token the server no longer takes, and keeps a note of whose it was. */
export function loseSession() {
  const session = currentSession();
  if (session) endSession({ id: session.id, username: session.username, guest: session.guest });
}

/** @param {LossCause} cause */
export function explainLostSession(cause) {
  const lost = lostSession();
  if (lost) save("lostSession", { ...lost, cause });
}

/** @returns {LostSession | null} */
export function lostSession() {
  return load("lostSession");
}

export function forgetLostSession() {
  save("lostSession", null);
}

/** @param {(inAnotherTab: boolean) => void} listener */
export function onSessionChange(listener) {
  addEventListener("sessionchange", () => listener(false));
  addEventListener("storage", ({ key }) => {
    if (key === "bergen.session") listener(true);
  });
}
