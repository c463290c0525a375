/** One value that holds a player's matches and news, kept current, and the way to move in them. */

/** @import { LegalMove } from "../../types/schema.js" */
/** @import { Client } from "../client.js" */
/** @import { TextStorage } from "../storage.js" */
/** @import { Followed } from "./feed.js" */
/** @import { Unsent } from "./outbox.js" */
/** @import { WebSocketClass } from "./socket.js" */
/** @import { LiveValue } from "./store.js" */
import { ApiError, hasCode } from "../errors.js";
import { Shelf } from "../storage.js";
import { onAbort } from "../waiting.js";
import { Feed } from "./feed.js";
import { isOver, seatOf } from "./inbox.js";
import { Outbox } from "./outbox.js";
import { NEWS_KEPT, Store } from "./store.js";

/**
 * @typedef {object} LiveOptions
 * @property {TextStorage} [storage] Keeps unsent moves for the app's next run.
 * @property {WebSocketClass | null} [WebSocket] The global one by default. Without any, it polls.
 * @property {(error: unknown, unsent?: Unsent) => void} [onError] For what no caller is waiting on.
 */

export class Live {
  #api;
  #WebSocket;
  #onError;
  /** @type {Shelf<Unsent[]>} */
  #shelf;
  /** @type {Set<(value: LiveValue) => void>} */
  #listeners = new Set();
  #store = new Store(() => {
    for (const listener of [...this.#listeners]) this.#tell(listener);
  });
  /** @type {string | null} */
  #token = null;
  #isStarted = false;
  /** @type {Feed | null} */
  #feed = null;
  /** @type {Outbox | null} */
  #outbox = null;

  /**
   * @param {Client} api
   * @param {LiveOptions} [options]
   */
  constructor(api, { storage, WebSocket = globalThis.WebSocket, onError = console.error } = {}) {
    this.#api = api;
    this.#WebSocket = WebSocket ?? null;
    this.#onError = onError;
    this.#shelf = new Shelf(storage, "bergen.outbox");
  }

  get value() {
    return this.#store.value;
  }

  /**
   * Calls `listener` now, and at each change, until the function that this gives is called.
   * @param {(value: LiveValue) => void} listener
   * @returns {() => void}
   */
  subscribe = (listener) => {
    this.#listeners.add(listener);
    this.#tell(listener);
    return () => this.#listeners.delete(listener);
  };

  /**
   * Begins with the client's present token. Call it again when that changes.
   * @param {string | null} playerId Whose token it is, or null only to watch.
   */
  start(playerId) {
    if (playerId === undefined) throw new TypeError("Give the player's id, or null only to watch.");
    const isSame = playerId === this.#store.playerId && this.#api.token === this.#token;
    if (isSame && this.#isStarted) return;
    this.stop();
    [this.#token, this.#isStarted] = [this.#api.token, true];
    this.#outbox = playerId === null ? null : this.#newOutbox(playerId);
    if (!isSame) this.#store.reset(playerId);
    this.reconnect();
    this.sendStored();
  }

  /** Closes every connection. What is unsent stays in the storage, for the next `start`. */
  stop() {
    this.#isStarted = false;
    this.#outbox?.stop();
    this.#outbox = null;
    this.reconnect();
  }

  /** For when the connection may have died without a word, as after sleep or a change of network. */
  reconnect() {
    this.#feed?.stop();
    const settings = { token: this.#token, WebSocket: this.#WebSocket, onError: this.#failed };
    this.#feed = this.#needsFeed() ? new Feed(this.#api, this.#store, settings) : null;
    if (this.#feed) this.#feed.start();
    else this.#store.setConnection("stopped");
  }

  /**
   * Keeps any match in the value, with all of its `events`, until the signal aborts.
   * @param {string} match_id
   * @param {{signal?: AbortSignal}} [options]
   */
  async follow(match_id, { signal } = {}) {
    const store = this.#store;
    const held = store.value.matches[match_id];
    const read = () => this.#api.getMatch({ match_id, after: 0 }, { signal });
    // One that is followed already needs no connection.
    const match = held?.events ? held : await this.#readAsPlayer(read);
    const { id } = match;
    const take = () => store.takeMatch(match);
    this.#hold(store.followedMatches, id, { match_id: id }, take, signal);
    return store.value.matches[id] ?? match;
  }

  /**
   * Keeps a tournament in the value, until the signal aborts.
   * @param {string} tournament_id
   * @param {{signal?: AbortSignal}} [options]
   */
  async followTournament(tournament_id, { signal } = {}) {
    const store = this.#store;
    const tournament = await this.#readAsPlayer(() =>
      this.#api.getTournament({ tournament_id }, { signal }),
    );
    const { id } = tournament;
    const take = () => store.takeTournament(tournament);
    this.#hold(store.followedTournaments, id, { tournament_id: id }, take, signal);
    return tournament;
  }

  /**
   * Ends once the move is committed, however long that takes. The same move again sends nothing.
   * @param {string} matchId
   * @param {LegalMove} move One of `you.legal_moves`.
   */
  async move(matchId, move) {
    if (!Number.isInteger(move?.version)) {
      throw new TypeError("Give one of `you.legal_moves`, with its `version`.");
    }
    await this.#send(matchId, move);
  }

  /**
   * Ends once the resignation is committed, however long that takes.
   * @param {string} matchId
   */
  async resign(matchId) {
    await this.#send(matchId, null);
  }

  /** Sends what another tab has left in the storage. `start` does this too. */
  sendStored() {
    this.#outbox?.sendStored().catch(this.#onError);
  }

  /** @param {number} [upTo] The last item to mark. By default, the newest in the value. */
  async markNewsRead(upTo = this.value.news[0]?.id) {
    const { news } = this.value;
    if (upTo === undefined) return;
    await this.#api.markNewsRead({ up_to: upTo }, { token: this.#token });
    const page = await this.#readAsPlayer(() => this.#api.listNews({ limit: NEWS_KEPT }));
    this.#store.takeNewsPage(page, news);
  }

  /**
   * @param {string} matchId
   * @param {LegalMove | null} move
   */
  #send(matchId, move) {
    if (this.#outbox) return this.#outbox.send(matchId, move);
    throw new ApiError({ code: "unauthenticated", detail: "Nobody is logged in." });
  }

  /** @param {string} playerId */
  #newOutbox(playerId) {
    return new Outbox(this.#api, this.#shelf, playerId, {
      overSocket: async (matchId, move) => this.#feed?.move(matchId, move) ?? null,
      onChange: (unsent) => this.#store.set({ unsent }),
      onOverdue: ({ matchId, move }) => {
        const match = this.value.matches[matchId];
        if (!match || isOver(match)) return;
        const isShown = move ? match.version > move.version : seatOf(match, playerId)?.forfeit;
        if (!isShown) this.reconnect();
      },
      onError: this.#onError,
    });
  }

  /**
   * What was read for one player must not be shown to the next.
   * @template Result
   * @param {() => Promise<Result>} read
   * @returns {Promise<Result>}
   */
  async #readAsPlayer(read) {
    const { token } = this.#api;
    const result = await read();
    return token === this.#api.token ? result : this.#readAsPlayer(read);
  }

  /**
   * @param {Map<string, number>} counts
   * @param {string} id
   * @param {Followed} what
   * @param {() => void} take Puts what was read into the value.
   * @param {AbortSignal} [signal]
   */
  #hold(counts, id, what, take, signal) {
    /** @param {number} step */
    const count = (step) => counts.set(id, (counts.get(id) ?? 0) + step).get(id);
    const isFirst = count(1) === 1;
    take();
    if (!this.#feed) this.reconnect();
    else if (isFirst) this.#feed.follow(what);
    onAbort(signal, () => {
      if (count(-1) !== 0) return;
      counts.delete(id);
      if (this.#needsFeed()) this.#feed?.unfollow(what);
      else this.reconnect();
      if ("match_id" in what) this.#store.releaseMatch(id);
      else this.#store.dropTournament(id);
    });
  }

  #needsFeed() {
    const { playerId, followedMatches, followedTournaments } = this.#store;
    const follows = followedMatches.size + followedTournaments.size;
    return this.#isStarted && (playerId !== null || follows > 0);
  }

  /** @param {unknown} error */
  #failed = (error) => {
    if (hasCode(error, "unauthenticated")) this.stop();
    this.#onError(error);
  };

  /** @param {(value: LiveValue) => void} listener */
  #tell(listener) {
    try {
      if (this.#listeners.has(listener)) listener(this.value);
    } catch (error) {
      this.#onError(error);
    }
  }
}
