/** A call for each operation of the API. Those that are safe to repeat are repeated. */

/** @import { Calls } from "../types/calls.js" */
/** @import { CallOptions } from "../call-types.js" */
/** @import { Answer, Operation } from "./http.js" */
import { randomText } from "./bytes.js";
import { Clock } from "./clock.js";
import { ApiError } from "./errors.js";
import { attempt, encode, retryAfter } from "./http.js";
import { OPERATIONS } from "./operations.js";
import { backoff, pause, throwIfAborted } from "./waiting.js";

const ANSWER_MS = 15_000;
const RETRY_FOR_MS = 30_000;
const LONGEST_BACKOFF_MS = 5000;
export const WAIT_SECONDS = 25;

/**
 * @typedef {object} ClientOptions
 * @property {string | null | (() => string | null | undefined)} [token]
 * @property {number} [retryFor] How long a call is tried again, in milliseconds. 30,000 by default.
 * @property {() => void} [onUnauthenticated] Called when the service refuses the client's token.
 * @property {() => boolean} [isHidden] While this is true, no long poll is held open.
 */

/**
 * @template Item
 * @typedef {{results: Item[], next: string | null}} Page
 */

/**
 * @template {keyof Calls} Name
 * @typedef {Awaited<ReturnType<Calls[Name]>>} Result
 */

const WithCalls = /** @type {new () => Calls} */ (class {});

export class Client extends WithCalls {
  clock = new Clock();
  #options;
  /** @type {Set<object>} The calls that have failed twice, and are being tried again. */
  #failing = new Set();
  /** @type {Set<(isReconnecting: boolean) => void>} */
  #listeners = new Set();

  /**
   * @param {string} url The service's address, such as `http://127.0.0.1:8000`.
   * @param {ClientOptions} [options]
   */
  constructor(url, options = {}) {
    super();
    if (!/^https?:\/\/[^/]/i.test(url.trim())) {
      throw new TypeError("The service's address must begin with http:// or https://.");
    }
    if (typeof options !== "object") throw new TypeError("Give the token as `{ token }`.");
    this.url = url.trim().replace(/(\/api\/v1)?\/*$/, "");
    this.#options = { ...options };
    for (const [name, operation] of Object.entries(OPERATIONS)) {
      /** @type {(input?: object, options?: CallOptions) => Promise<unknown>} */
      const call = async (input, options) => (await this.#request(operation, input, options)).data;
      Object.assign(this, { [name]: call });
    }
  }

  /** @returns {string | null} */
  get token() {
    const { token } = this.#options;
    return (typeof token === "function" ? token() : token)?.trim() || null;
  }

  set token(token) {
    this.#options.token = token;
  }

  /**
   * A call's whole answer, for when its status or headers matter.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>[0]} input
   * @param {CallOptions} [options]
   * @returns {Promise<Answer<Result<Name>>>}
   */
  send(name, input, options) {
    return this.#request(OPERATIONS[name], input, options);
  }

  /**
   * @template {Page<unknown>} Same
   * @param {Same} page
   * @param {CallOptions} [options]
   * @returns {Promise<Same | null>} Null after the last.
   */
  async nextPage({ next }, options) {
    if (!next) return null;
    // The link's own origin may be wrong behind a proxy, and the token must go nowhere else.
    const path = `/api/v1/${next.replace(/^.*?\/api\/v1\//, "")}`;
    return (await this.#request({ method: "GET", path }, {}, options)).data;
  }

  /**
   * Each item of a list, from this page to the last. A page is read only when it is reached.
   * @template Item
   * @param {Page<Item> | Promise<Page<Item>>} first
   * @param {CallOptions} [options]
   * @returns {AsyncGenerator<Item>}
   */
  async *each(first, options) {
    /** @type {Page<Item> | null} */
    let page = await first;
    while (page) {
      yield* page.results;
      page = await this.nextPage(page, options);
    }
  }

  /**
   * What has an `ETag`, by long polls: now, and each time that it changes.
   * @template {"getInbox" | "getMatch" | "getTournament" | "listRemarks"} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>[0]} input
   * @param {CallOptions} [options]
   * @returns {AsyncGenerator<Result<Name>, never>}
   */
  async *watch(name, input, options = {}) {
    let { etag } = options;
    while (true) {
      const wait = etag ? WAIT_SECONDS : undefined;
      const answer = await this.send(name, { ...input, wait }, { ...options, etag });
      etag = answer.headers.get("ETag") ?? etag;
      if (answer.status === 200) yield answer.data;
      await this.rest(options.signal);
    }
  }

  /**
   * Spaces out long polls that are not held: a hidden app's, or those to a service that is stopping.
   * @param {AbortSignal} [signal]
   */
  rest(signal) {
    return pause(this.#options.isHidden?.() ? 2500 : 500, signal);
  }

  /**
   * @param {(isReconnecting: boolean) => void} listener Told when calls begin and cease to fail.
   * @returns {() => void} Stops telling it.
   */
  onReconnecting(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * @param {Operation} operation
   * @param {object} [input]
   * @param {CallOptions} [options]
   * @returns {Promise<Answer<any>>}
   */
  async #request(operation, input = {}, options = {}) {
    const { token = this.token } = options;
    const answer = await this.#persist(operation, input, { ...options, token });
    if (answer && answer.status < 400) return answer;
    if (answer?.data?.code === "unauthenticated" && token && token === this.token) {
      this.#options.onUnauthenticated?.();
      // What is public can still be read, if the app has let go of the token.
      const mayAskAgain = operation.method === "GET" && !options.token && token !== this.token;
      if (mayAskAgain) return this.#request(operation, input, options);
    }
    throw new ApiError({ ...answer?.data, status: answer?.status }, retryAfter(answer));
  }

  /**
   * @param {Operation} operation
   * @param {{wait?: number}} input
   * @param {CallOptions} options
   */
  async #persist(operation, input, options) {
    const { method, keyed, raw } = operation;
    const { signal, token, etag, patience = ANSWER_MS } = options;
    const giveUpAt = Date.now() + (options.retryFor ?? this.#options.retryFor ?? RETRY_FOR_MS);
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(operation.query && { "Content-Type": "application/json" }),
      ...(keyed && { "Idempotency-Key": options.key ?? randomText() }),
      ...(etag && { "If-None-Match": etag }),
    };
    try {
      for (let failures = 0; ; failures++) {
        // A retry wants a prompt answer. Hidden tabs would use up a browser's six connections.
        const isPrompt = method === "GET" && (failures > 0 || this.#options.isHidden?.());
        const wait = isPrompt ? undefined : input.wait;
        const { target, body } = encode(operation, { ...input, wait });
        const limit =
          Math.min(patience * (failures + 1), Math.max(patience, ANSWER_MS)) + (wait ?? 0) * 1000;
        const request = { method, headers, body, signal };
        const answer = await attempt(this.url + target, request, limit, raw);
        throwIfAborted(signal);
        this.clock.note(answer?.headers.get("Date") ?? null);
        const delay = Math.max(backoff(failures, LONGEST_BACKOFF_MS), retryAfter(answer) * 1000);
        const mayPass = !answer || isPassingFault(answer.status, method, Boolean(input.wait));
        if (!mayPass || !(keyed || method === "GET") || Date.now() + delay > giveUpAt)
          return answer;
        if (failures > 0) this.#noteFailing(headers, true);
        await pause(delay, signal);
      }
    } finally {
      this.#noteFailing(headers, false);
    }
  }

  /**
   * @param {object} call
   * @param {boolean} isFailing
   */
  #noteFailing(call, isFailing) {
    const before = this.#failing.size > 0;
    if (isFailing) this.#failing.add(call);
    else this.#failing.delete(call);
    if (before === this.#failing.size > 0) return;
    for (const listener of this.#listeners) listener(!before);
  }
}

/**
 * @param {number} status
 * @param {string} method
 * @param {boolean} isLongPoll
 */
function isPassingFault(status, method, isLongPoll) {
  return status > 500 || (method === "GET" && (status === 429 || (status === 500 && isLongPoll)));
}
