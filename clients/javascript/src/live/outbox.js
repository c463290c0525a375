/** Moves and resignations on their way. Each is stored until it is answered, and applied once. */

/** @import { DoneMessage, LegalMove, RefusedMessage } from "../../types/schema.js" */
/** @import { Client } from "../client.js" */
/** @import { Shelf } from "../storage.js" */
import { randomText } from "../bytes.js";
import { ApiError, hasCode } from "../errors.js";
import { pause, throwIfAborted } from "../waiting.js";

/**
 * @typedef {object} Unsent
 * @property {string} matchId
 * @property {LegalMove | null} move Null for a resignation.
 * @property {string} key
 * @property {string} playerId
 */

/**
 * @typedef {object} Surroundings
 * @property {(matchId: string, move: LegalMove) => Promise<DoneMessage | RefusedMessage | null>} overSocket
 * @property {(unsent: Unsent[]) => void} onChange
 * @property {(unsent: Unsent) => void} onOverdue Its outcome should be in the live value by now.
 * @property {(error: unknown, unsent?: Unsent) => void} onError
 */

/** A move is answered at once, so a short silence already means a dead connection. */
const PATIENCE_MS = 3000;
const OVERDUE_MS = 2000;
const EVENT_TYPES = { play: "played", draw: "drew", pass: "passed" };

/** One player's. The storage may hold other players' too, and be shared by several tabs. */
export class Outbox {
  #api;
  #shelf;
  #playerId;
  #around;
  #options;
  #running = new AbortController();
  /** @type {Unsent[]} */
  #unsent = [];
  /** @type {Map<string, Promise<void>>} By what is sent, until the live value has caught up. */
  #deliveries = new Map();
  /** @type {Map<string, Promise<unknown>>} The last in line for each match. */
  #lines = new Map();

  /**
   * @param {Client} api
   * @param {Shelf<Unsent[]>} shelf
   * @param {string} playerId
   * @param {Surroundings} surroundings
   */
  constructor(api, shelf, playerId, surroundings) {
    this.#api = api;
    this.#shelf = shelf;
    this.#playerId = playerId;
    this.#around = surroundings;
    const { signal } = this.#running;
    const retryFor = Number.POSITIVE_INFINITY;
    this.#options = { token: api.token, signal, patience: PATIENCE_MS, retryFor };
  }

  /** What is unsent stays in the storage. */
  stop() {
    this.#running.abort();
  }

  /**
   * @param {string} matchId
   * @param {LegalMove | null} move
   */
  send(matchId, move) {
    const unsent = { matchId, move, key: randomText(), playerId: this.#playerId };
    return this.#deliveries.get(nameOf(unsent)) ?? this.#deliver(unsent);
  }

  /** Takes up what an earlier run, or another tab, has left. */
  async sendStored() {
    const { signal } = this.#running;
    for (const unsent of (await this.#shelf.read()) ?? []) {
      if (signal.aborted) return;
      if (unsent.playerId !== this.#playerId || this.#deliveries.has(nameOf(unsent))) continue;
      this.#deliver(unsent).catch((error) => signal.aborted || this.#around.onError(error, unsent));
    }
  }

  /** @param {Unsent} unsent */
  #deliver(unsent) {
    const { matchId } = unsent;
    /** @param {Unsent[] | null} all */
    const without = (all) => (all ?? []).filter(({ key }) => key !== unsent.key);
    /** @param {(all: Unsent[] | null) => Unsent[]} change */
    const store = (change) => this.#shelf.change(change).catch(this.#around.onError);

    const ahead = [this.#lines.get(matchId), store((all) => [...without(all), unsent])];
    const delivery = Promise.allSettled(ahead)
      .then(() => this.#apply(unsent))
      .finally(async () => {
        throwIfAborted(this.#running.signal);
        await store(without);
        if (this.#lines.get(matchId) === delivery) this.#lines.delete(matchId);
        this.#show(without(this.#unsent));
      });
    this.#lines.set(matchId, delivery);
    this.#deliveries.set(nameOf(unsent), delivery);
    this.#show([...this.#unsent, unsent]);
    this.#watchFor(unsent, delivery).catch(() => {});
    return delivery;
  }

  /**
   * @param {Unsent} unsent
   * @param {Promise<void>} delivery
   */
  async #watchFor(unsent, delivery) {
    try {
      await delivery;
      await pause(OVERDUE_MS, this.#running.signal);
      this.#deliveries.delete(nameOf(unsent));
    } catch (error) {
      this.#deliveries.delete(nameOf(unsent));
      if (!isOvertaken(error)) return;
      await pause(OVERDUE_MS, this.#running.signal);
    }
    this.#around.onOverdue(unsent);
  }

  /** @param {Unsent[]} unsent */
  #show(unsent) {
    this.#unsent = unsent;
    if (!this.#running.signal.aborted) this.#around.onChange(unsent);
  }

  /** @param {Unsent} unsent */
  async #apply(unsent) {
    const { matchId: match_id, move, key } = unsent;
    const options = { ...this.#options, key };
    while (true) {
      throwIfAborted(options.signal);
      try {
        if (!move) await this.#api.resign({ match_id }, options);
        else if (!(await this.#isDoneOverSocket(match_id, move))) {
          await this.#api.makeMove({ ...move, match_id }, options);
        }
        return;
      } catch (error) {
        if (move && isOvertaken(error) && (await this.#wasMade(match_id, move))) return;
        if (!hasCode(error, "rate_limited")) throw error;
        await pause(1000 * (error.retryAfter || 1), options.signal);
      }
    }
  }

  /**
   * @param {string} matchId
   * @param {LegalMove} move
   */
  async #isDoneOverSocket(matchId, move) {
    let timer;
    /** @type {Promise<null>} */
    const silence = new Promise((resume) => {
      timer = setTimeout(() => resume(null), PATIENCE_MS);
    });
    const answer = await Promise.race([this.#around.overSocket(matchId, move), silence]);
    clearTimeout(timer);
    if (answer?.type !== "refused") return answer !== null;
    // HTTP says how long to wait for these.
    if (["unavailable", "rate_limited"].includes(answer.problem.code)) return false;
    throw new ApiError(answer.problem);
  }

  /**
   * A socket takes no key. But a move that was saved is the event that follows its version.
   * @param {string} match_id
   * @param {LegalMove} move
   */
  async #wasMade(match_id, { type, tile, end, version }) {
    const { results } = await this.#api.listEvents({ match_id, after: version }, this.#options);
    const [event] = results;
    if (event?.type !== EVENT_TYPES[type]) return false;
    return event.type !== "played" || (event.tile === tile && (!end || event.end === end));
  }
}

/** @param {Unsent} unsent */
function nameOf({ matchId, move }) {
  return [matchId, move?.version, move?.type, move?.tile, move?.end].join();
}

/** @param {unknown} error */
function isOvertaken(error) {
  return hasCode(error, "stale_version", "match_not_active");
}
