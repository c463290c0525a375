/** Moves on their way to the server. They outlast the page on which they were made, and a reload. */

import { load, save } from "../storage.js";
import { every } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
/** @import { LegalMove } from "bergen-client" */
import { ApiError, api, BEYOND_THE_PAGE, randomText } from "./client.js";
import { currentSession } from "./session.js";

/** @typedef {{matchId: string, move: LegalMove, key: string, playerId?: string}} UnsentMove */

/** A move is answered at once, so a short silence already means a dead connection. */
const PATIENCE_MS = 3000;
const OVERTAKEN = ["stale_version", "match_not_active"];

/** @type {Map<string, Promise<boolean>>} By key. */
const deliveries = new Map();

/** @returns {UnsentMove[]} */
export function unsentMoves() {
  /** @type {UnsentMove[]} */
  const all = load("outbox") ?? [];
  return all.filter(({ playerId }) => playerId === currentSession()?.id);
}

/**
 * @param {string} matchId
 * @param {LegalMove} move
 * @returns {Promise<boolean>} Whether it was made. If not, the visitor has been told why.
 */
export function sendMove(matchId, move) {
  const unsent = { matchId, move, key: randomText(), playerId: currentSession()?.id };
  save("outbox", [...unsentMoves(), unsent]);
  return deliveryOf(unsent);
}

/** Takes up what an earlier visit or another tab leaves unsent. By its key, a move is made once. */
export function startOutbox() {
  every(PATIENCE_MS, () => unsentMoves().map(deliveryOf), BEYOND_THE_PAGE);
}

/**
 * Whether the move was made, once that is known. This page sends it once, whoever asks.
 * @param {UnsentMove} unsent
 */
export function deliveryOf(unsent) {
  const delivery = deliveries.get(unsent.key) ?? deliver(unsent);
  deliveries.set(unsent.key, delivery);
  return delivery;
}

/** @param {UnsentMove} unsent */
async function deliver({ matchId, move, key }) {
  try {
    await api.makeMove({ match_id: matchId, ...move }, { key, patience: PATIENCE_MS });
    return true;
  } catch (error) {
    report(error, (reason) => {
      const overtaken = error instanceof ApiError && OVERTAKEN.includes(error.code ?? "");
      const why = overtaken ? "The match had moved on before it arrived." : reason;
      notify(`Your move (${move.tile ?? move.type}) was not made. ${why}`);
    });
    return false;
  } finally {
    deliveries.delete(key);
    save(
      "outbox",
      unsentMoves().filter((other) => other.key !== key),
    );
  }
}
