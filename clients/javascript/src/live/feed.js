/** Keeps the live value current: over a socket, and by long polls for as long as none will open. */

/** @import { LegalMove, ServerMessage } from "../../types/schema.js" */
/** @import { Client } from "../client.js" */
/** @import { WebSocketClass } from "./socket.js" */
/** @import { Store } from "./store.js" */
import { hasCode } from "../errors.js";
import { backoff, onAbort, pause } from "../waiting.js";
import { isSettled } from "./inbox.js";
import { Reader } from "./reader.js";
import { Socket } from "./socket.js";

const LONGEST_BACKOFF_MS = 30_000;
/** A socket that ends sooner than this counts as a failure, so that it is not opened in a loop. */
const LASTING_MS = 5000;
const RESTART_MS = 5000;

/** @typedef {{match_id: string} | {tournament_id: string}} Followed */

/**
 * @typedef {object} FeedSettings
 * @property {string | null} token
 * @property {WebSocketClass | null} WebSocket
 * @property {(error: unknown) => void} onError
 */

export class Feed {
  #api;
  #store;
  #settings;
  #running = new AbortController();
  /** @type {Socket | null} Once it is ready. */
  #socket = null;
  #isPolling = false;
  #isFailing = false;
  /** @type {Map<string, AbortController>} What is being read, by its name or the id followed. */
  #jobs = new Map();

  /**
   * @param {Client} api
   * @param {Store} store
   * @param {FeedSettings} settings
   */
  constructor(api, store, settings) {
    this.#api = api;
    this.#store = store;
    this.#settings = settings;
  }

  start() {
    const { signal } = this.#running;
    const stopListening = this.#api.onReconnecting((isFailing) => {
      this.#isFailing = isFailing;
      this.#showConnection();
    });
    onAbort(signal, stopListening);
    this.#showConnection();
    const { WebSocket, onError } = this.#settings;
    if (WebSocket) this.#keepSocket(WebSocket).catch((error) => signal.aborted || onError(error));
    else this.#changeTo(null, true);
  }

  stop() {
    this.#running.abort();
    this.#endJobs();
  }

  /** @param {Followed} what */
  follow(what) {
    const socket = this.#socket;
    if (!socket && !this.#isPolling) return;
    const id = idOf(what);
    this.#startJob(id, async (reader) => {
      // Where a socket's limits refuse it, a long poll still serves.
      if (socket && (await this.#askToFollow(socket, what, reader))?.type !== "refused") return;
      await ("match_id" in what ? reader.pollMatch(id) : reader.pollTournament(id));
    });
    if (!socket && this.#store.value.matches[id]?.you) {
      this.#startJob(`remarks ${id}`, (reader) => reader.pollRemarks(id));
    }
  }

  /** @param {Followed} what */
  unfollow(what) {
    for (const name of [idOf(what), `remarks ${idOf(what)}`]) {
      this.#jobs.get(name)?.abort();
      this.#jobs.delete(name);
    }
    this.#socket?.ask({ type: "unfollow", ...what });
  }

  /**
   * @param {string} match_id
   * @param {LegalMove} move
   * @returns Null if there is no socket to answer.
   */
  async move(match_id, move) {
    return this.#socket?.ask({ type: "move", match_id, move }) ?? null;
  }

  /**
   * @param {Socket} socket
   * @param {Followed} what
   * @param {Reader} reader
   */
  async #askToFollow(socket, what, reader) {
    if (!("match_id" in what)) return socket.ask({ type: "follow", ...what });
    const held = this.#store.value.matches[what.match_id];
    const match = held?.events ? held : await reader.match(what.match_id);
    return match ? socket.ask({ type: "follow", ...what, after: match.version }) : null;
  }

  /** @param {WebSocketClass} WebSocket */
  async #keepSocket(WebSocket) {
    const { signal } = this.#running;
    const url = `${this.#api.url.replace(/^http/i, "ws")}/api/v1/socket/`;
    for (let failures = 0; ; failures++) {
      const openedAt = Date.now();
      await this.#useSocket(new WebSocket(url));
      const wasReady = this.#socket !== null;
      if (wasReady && Date.now() - openedAt > LASTING_MS) failures = 0;
      if (!this.#isPolling) this.#changeTo(null, !wasReady || failures > 1);
      await pause(backoff(failures, LONGEST_BACKOFF_MS), signal);
    }
  }

  /** @param {InstanceType<WebSocketClass>} opening */
  #useSocket(opening) {
    const store = this.#store;
    const socket = new Socket();
    const unsettled = store.own.filter((match) => !isSettled(match));
    const matches_after = Object.fromEntries(unsettled.map(({ id, version }) => [id, version]));
    /** The versions from before this socket, each until it has told of that match. */
    const known = new Map(Object.values(store.value.matches).map((one) => [one.id, one.version]));

    /** @param {ServerMessage} message */
    const take = (message) => {
      if ("at" in message) this.#api.clock.note(message.at);
      if (message.type === "ready") this.#changeTo(socket, false);
      else if (message.type === "tournament") store.takeTournament(message.tournament);
      else if (message.type === "news") store.takeNewsItem(message.item);
      else if (message.type === "news_read") this.#startJob("news", (reader) => reader.news());
      else if (message.type === "remark") store.takeRemark(message);
      else if (message.type === "refused" && this.#socket) this.#catchUp();
      else if (message.type === "match") {
        const { id } = message.match;
        const isWhole = store.takeMatch(message.match, known.get(id));
        known.delete(id);
        if (!isWhole) this.#startJob(`gap ${id}`, (reader) => reader.match(id));
      }
    };
    const hello = {
      token: this.#settings.token,
      matches_after,
      news_after: store.value.news[0]?.id,
    };
    return socket.run(opening, { type: "hello", ...hello }, take, this.#running.signal);
  }

  /**
   * @param {Socket | null} socket
   * @param {boolean} isPolling
   */
  #changeTo(socket, isPolling) {
    if (this.#running.signal.aborted) return;
    this.#endJobs();
    [this.#socket, this.#isPolling] = [socket, isPolling];
    const { playerId, followedMatches, followedTournaments } = this.#store;
    if (socket) this.#catchUp();
    if (playerId && isPolling) {
      this.#startJob("inbox", (reader) => reader.pollInbox());
      this.#startJob("news", (reader) => reader.pollNews());
    }
    for (const match_id of followedMatches.keys()) this.follow({ match_id });
    for (const tournament_id of followedTournaments.keys()) this.follow({ tournament_id });
    this.#showConnection();
  }

  #catchUp() {
    if (this.#store.playerId) this.#startJob("inbox", (reader) => reader.catchUp());
  }

  #showConnection() {
    const overHttp = this.#isFailing ? "offline" : this.#isPolling ? "polling" : "connecting";
    this.#store.setConnection(this.#socket ? "socket" : overHttp);
  }

  /**
   * A job that fails is begun again, so that what it reads is never left stale.
   * @param {string} name
   * @param {(reader: Reader) => Promise<unknown>} job
   */
  async #startJob(name, job) {
    const { token, onError } = this.#settings;
    const own = new AbortController();
    this.#jobs.get(name)?.abort();
    this.#jobs.set(name, own);
    while (!own.signal.aborted) {
      try {
        await job(new Reader(this.#api, this.#store, token, own.signal));
        break;
      } catch (error) {
        if (!own.signal.aborted) onError(error);
        if (hasCode(error, "not_found", "not_seated", "insufficient_scope")) break;
        await pause(RESTART_MS, own.signal).catch(() => {});
      }
    }
    if (this.#jobs.get(name) === own) this.#jobs.delete(name);
  }

  #endJobs() {
    for (const job of this.#jobs.values()) job.abort();
    this.#jobs.clear();
  }
}

/** @param {Followed} what */
function idOf(what) {
  return "match_id" in what ? what.match_id : what.tournament_id;
}
