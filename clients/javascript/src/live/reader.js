/** Reads into the live value over HTTP: all of it without a socket, and with one what that omits. */

/** @import { Inbox } from "../../types/schema.js" */
/** @import { Client } from "../client.js" */
/** @import { Store } from "./store.js" */
import { WAIT_SECONDS } from "../client.js";
import { hasCode } from "../errors.js";
import { pause } from "../waiting.js";
import { isOver, isSettled, matchesIn, seatOf } from "./inbox.js";
import { NEWS_KEPT } from "./store.js";

export class Reader {
  #api;
  #store;
  #options;

  /**
   * @param {Client} api
   * @param {Store} store
   * @param {string | null} token
   * @param {AbortSignal} signal
   */
  constructor(api, store, token, signal) {
    this.#api = api;
    this.#store = store;
    this.#options = { token, signal, retryFor: Number.POSITIVE_INFINITY };
  }

  /**
   * @param {string} id
   * @param {number} [wait]
   * @returns The match, or undefined if it is no longer one to be kept.
   */
  async match(id, wait) {
    const store = this.#store;
    const held = store.value.matches[id];
    const after = store.followedMatches.has(id) ? (held?.events?.length ?? 0) : undefined;
    try {
      const match = await this.#api.getMatch({ match_id: id, after, wait }, this.#options);
      if (!store.takeMatch(match, held?.version) && after !== 0) await this.match(id);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      store.dropMatch(id);
    }
    return store.value.matches[id];
  }

  async news() {
    const known = this.#store.value.news;
    this.#store.takeNewsPage(await this.#api.listNews({ limit: NEWS_KEPT }, this.#options), known);
  }

  /** A socket tells of neither old results nor old news, nor which match has gone out of sight. */
  async catchUp() {
    const [inbox] = await Promise.all([this.#api.getInbox({}, this.#options), this.news()]);
    await this.#takeInbox(inbox);
  }

  /** One long poll serves all of the player's matches, and most news comes with a change to one. */
  async pollInbox() {
    for await (const inbox of this.#api.watch("getInbox", {}, this.#options)) {
      for (const listed of matchesIn(inbox)) {
        const held = this.#store.value.matches[listed.id];
        const hasChanged =
          held?.version !== listed.version || held.rematch_id !== listed.rematch_id;
        if (hasChanged && (held || !isOver(listed))) await this.match(listed.id);
      }
      await this.#takeInbox(inbox);
      await this.news();
    }
  }

  /** Not held open, since a browser has only six connections for all of its tabs. */
  async pollNews() {
    while (true) {
      await pause(WAIT_SECONDS * 1000, this.#options.signal);
      await this.news();
    }
  }

  /** @param {string} id */
  async pollMatch(id) {
    let match = await this.match(id);
    while (match && !isSettled(match)) {
      const { version } = match;
      match = await this.match(id, WAIT_SECONDS);
      if (match?.version === version) await this.#api.rest(this.#options.signal);
    }
  }

  /** @param {string} id */
  async pollTournament(id) {
    const changes = this.#api.watch("getTournament", { tournament_id: id }, this.#options);
    for await (const tournament of changes) this.#store.takeTournament(tournament);
  }

  /** @param {string} id */
  async pollRemarks(id) {
    /** @type {string | undefined} What had been said before the first answer is not news. */
    let heardUntil;
    for await (const { results } of this.#api.watch(
      "listRemarks",
      { match_id: id },
      this.#options,
    )) {
      const fresh = results.filter(({ at }) => heardUntil !== undefined && at > heardUntil);
      for (const remark of fresh.reverse()) this.#store.takeRemark(remark);
      heardUntil = results[0]?.at ?? "";
    }
  }

  /** @param {Inbox} inbox */
  async #takeInbox(inbox) {
    const store = this.#store;
    const listed = new Set(matchesIn(inbox).map(({ id }) => id));
    const unlisted = store.own.filter((match) => !listed.has(match.id) && !isOver(match));
    for (const match of unlisted) {
      if (!seatOf(match, store.playerId)?.forfeit) await this.match(match.id);
    }
    store.takeInbox(inbox);
  }
}
