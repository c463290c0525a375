/** Requests to the API. Those that are safe to repeat are repeated until they get through. */

import { randomText } from "../hex.js";
import { showConnectionLost } from "../ui/notices.js";
import { noteServerTime } from "./server-clock.js";
import { currentSession, endSession } from "./session.js";

const WAIT_SECONDS = 25;
const ANSWER_TIMEOUT_MS = 15_000;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 5000;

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
    const fieldErrors = Object.values(problem?.errors ?? {}).flat();
    super(fieldErrors.join(" ") || problem?.detail || "The server cannot be reached. Try again.");
    this.name = "ApiError";
    this.code = problem?.code;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [method]
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {string | null} [token] Sent in place of the session's.
 * @property {boolean} [held] Whether the server may hold the request until it has news.
 */
/** @typedef {{status: number, headers: Headers, data: any}} Answer */

/**
 * @param {string} path Relative to `/api/v1/`.
 * @param {AbortSignal} signal
 * @param {Options} [options]
 * @returns {Promise<Answer>}
 */
export async function request(path, signal, options = {}) {
  const { token = currentSession()?.token ?? null, method = "GET", headers = {} } = options;
  const repeatable = method === "GET" || "Idempotency-Key" in headers;
  for (let failures = 0; ; failures++) {
    // A retry wants a prompt answer. Hidden tabs would use up a browser's six connections.
    const held = options.held && failures === 0 && !document.hidden;
    const answer = await attempt(path, signal, { ...options, token, held });
    signal.throwIfAborted();
    const again = repeatable && (!answer || isPassingFault(answer.status, method, options.held));
    showConnectionLost(again && failures > 0);
    if (again) {
      const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** failures, LONGEST_BACKOFF_MS);
      await pause(Math.max(backoff, retryAfter(answer)), signal);
      continue;
    }
    if (answer && answer.status < 400) return answer;
    if (answer?.data?.code === "unauthenticated" && token && token === currentSession()?.token) {
      endSession();
      if (method === "GET") return request(path, signal, options);
    }
    throw new ApiError(answer?.data);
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
 * Posts under `matches/`, with a key so that it takes effect once however often it is sent.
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
 * @returns {Promise<Answer | null>} Null if no whole answer came.
 */
async function attempt(path, signal, { method, body, headers, token, held }) {
  const timeout = AbortSignal.timeout(ANSWER_TIMEOUT_MS + (held ? WAIT_SECONDS * 1000 : 0));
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
