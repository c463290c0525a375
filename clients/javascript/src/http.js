/** One request: how an operation's input becomes it, and a single try at sending it. */

import { urlEncoded } from "./bytes.js";
import { ApiError } from "./errors.js";
import { onAbort } from "./waiting.js";

/**
 * @typedef {object} Operation
 * @property {string} method
 * @property {string} path
 * @property {string[]} [query] If it takes a body: the names that go in the query instead.
 * @property {boolean} [keyed] Whether it takes an `Idempotency-Key`.
 * @property {boolean} [raw] Whether its answer is a file or a stream, and no JSON.
 */

/**
 * @template Data
 * @typedef {{status: number, headers: Headers, data: Data}} Answer
 */

/**
 * @param {Operation} operation
 * @param {Record<string, unknown>} input
 * @returns {{target: string, body?: string}}
 */
export function encode(operation, input) {
  const rest = { ...input };
  const path = operation.path.replace(/{(\w+)}/g, (_, name) => {
    const value = `${rest[name] ?? ""}`;
    delete rest[name];
    // As a part of a URL, each of these would lead to another route.
    if (["", ".", ".."].includes(value)) {
      throw new ApiError({ code: "not_found", status: 404, detail: `Give a real \`${name}\`.` });
    }
    return encodeURIComponent(value);
  });
  const entries = Object.entries(rest);
  /** @param {[string, unknown]} entry */
  const isInQuery = ([name]) => operation.query?.includes(name) ?? true;
  const query = urlEncoded(Object.fromEntries(entries.filter(isInQuery)));
  const fields = Object.fromEntries(entries.filter((entry) => !isInQuery(entry)));
  return {
    target: query ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path,
    body: operation.query && JSON.stringify(fields),
  };
}

/**
 * @param {string} url
 * @param {RequestInit & {signal?: AbortSignal}} request
 * @param {number} limit How long to wait, in milliseconds. A raw answer need only begin by then.
 * @param {boolean} [raw]
 * @returns {Promise<Answer<any> | null>} Null if no whole answer came.
 */
export async function attempt(url, request, limit, raw = false) {
  const trying = new AbortController();
  const timer = setTimeout(() => trying.abort(), limit);
  const stopListening = onAbort(request.signal, () => trying.abort());
  let isStillRead = false;
  try {
    const response = await fetch(url, { ...request, cache: "no-store", signal: trying.signal });
    const { status, headers } = response;
    isStillRead = raw && response.ok;
    if (isStillRead) return { status, headers, data: response };
    const text = await response.text();
    if (text && headers.get("Content-Type")?.includes("json")) {
      return { status, headers, data: JSON.parse(text) };
    }
    // A page in place of JSON is from something in between, such as a hotel's network.
    return text && response.ok ? null : { status, headers, data: null };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    if (!isStillRead) stopListening();
  }
}

/**
 * How long the service asks to be left alone, in seconds.
 * @param {Answer<unknown> | null} answer
 */
export function retryAfter(answer) {
  return Number(answer?.headers.get("Retry-After")) || 0;
}
