/** Requests to the API. Those that are safe to repeat are repeated until they get through. */

import { randomText } from "../hex.js";
import { showReconnecting } from "../ui/notices.js";
import { noteServerTime } from "./server-clock.js";
import { currentSession, loseSession } from "./session.js";

const WAIT_SECONDS = 25;
const ANSWER_TIMEOUT_MS = 15_000;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 5000;

/** The signal for a request that must go on when the visitor leaves the page. */
export const BEYOND_THE_PAGE = new AbortController().signal;

let holding = new AbortController();

/** Has held requests asked again, for when their connections may have died without a word. */
export function renewHeldRequests() {
  holding.abort();
  holding = new AbortController();
}

addEventListener("online", renewHeldRequests);
document.addEventListener("visibilitychange", renewHeldRequests);

/** A refusal, with the API's own explanation. */
export class ApiError extends Error {
  /** @param {{code?: string, detail?: string, errors?: Record<string, string[]>} | null} problem */
  constructor(problem) {
    const errors = problem?.errors ?? {};
    const messages = Object.values(errors).flat();
    super(messages.join(" ") || problem?.detail || "The server cannot be reached. Try again.");
    this.name = "ApiError";
    /** Undefined if no answer came, so that the request may or may not have taken effect. */
    this.code = problem?.code;
    this.errors = errors;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [method]
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {string | null} [token] Sent in place of the session's.
 * @property {boolean} [held] Whether the server may hold the request until it has news.
 * @property {number} [patience] How long the first try waits for an answer, in milliseconds.
 */
/** @typedef {{status: number, headers: Headers, data: any}} Answer */

/**
 * @param {string} path Relative to `/api/v1/`.
 * @param {AbortSignal} signal
 * @param {Options} [options]
 * @returns {Promise<Answer>}
 */
export async function request(path, signal, options = {}) {
  const { token = currentSession()?.token ?? null, method = "GET" } = options;
  const answer = await persist(path, signal, { ...options, method, token });
  if (answer && answer.status < 400) return answer;
  if (answer?.data?.code === "unauthenticated" && token && token === currentSession()?.token) {
    loseSession();
    if (method === "GET") return request(path, signal, options);
  }
  throw new ApiError(answer?.data);
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {Options & {method: string}} options
 */
async function persist(path, signal, options) {
  const { method, headers = {}, patience = ANSWER_TIMEOUT_MS } = options;
  const repeatable = method === "GET" || "Idempotency-Key" in headers;
  try {
    for (let failures = 0; ; failures++) {
      // A retry wants a prompt answer. Hidden tabs would use up a browser's six connections.
      const held = options.held && failures === 0 && !document.hidden;
      const limit = Math.min(patience * (failures + 1), ANSWER_TIMEOUT_MS);
      const answer = await attempt(path, signal, { ...options, held }, limit);
      signal.throwIfAborted();
      const failed = !answer || isPassingFault(answer.status, method, options.held);
      if (!failed || !repeatable) return answer;
      if (failures > 0) showReconnecting(options, true);
      const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** failures, LONGEST_BACKOFF_MS);
      await pause(Math.max(backoff, retryAfter(answer)), signal);
    }
  } finally {
    showReconnecting(options, false);
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function get(path, signal) {
  return (await request(path, signal)).data;
}

/**
 * Posts with a key, so that it takes effect once however often it is sent.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {object} [body]
 */
export function postOnce(path, signal, body = {}) {
  const headers = { "Idempotency-Key": randomText() };
  return request(path, signal, { method: "POST", body, headers });
}

/**
 * How long the server asks to be left alone, in milliseconds.
 * @param {Answer | null} answer
 */
export function retryAfter(answer) {
  return (Number(answer?.headers.get("Retry-After")) || 0) * 1000;
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/**
 * @param {number} status
 * @param {string} method
 * @param {boolean} [held]
 */
function isPassingFault(status, method, held = false) {
  return status > 500 || (status === 500 && held) || (status === 429 && method === "GET");
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {Options} options
 * @param {number} limit How long to wait for the answer, in milliseconds.
 * @returns {Promise<Answer | null>} Null if no whole answer came.
 */
async function attempt(path, signal, { method, body, headers, token, held }, limit) {
  const timeout = AbortSignal.timeout(limit + (held ? WAIT_SECONDS * 1000 : 0));
  const url = new URL(`api/v1/${path}`, location.href);
  if (held) url.searchParams.set("wait", `${WAIT_SECONDS}`);
  try {
    const response = await fetch(url, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...headers,
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      cache: "no-store",
      signal: AbortSignal.any(held ? [signal, timeout, holding.signal] : [signal, timeout]),
    });
    noteServerTime(response.headers.get("Date"));
    const hasJson = response.headers.get("Content-Type")?.includes("json");
    const text = await response.text();
    const data = hasJson && text ? JSON.parse(text) : null;
    return { status: response.status, headers: response.headers, data };
  } catch {
    return null;
  }
}
