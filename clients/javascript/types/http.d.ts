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
export function encode(operation: Operation, input: Record<string, unknown>): {
    target: string;
    body?: string;
};
/**
 * @param {string} url
 * @param {RequestInit & {signal?: AbortSignal}} request
 * @param {number} limit How long to wait, in milliseconds. A raw answer need only begin by then.
 * @param {boolean} [raw]
 * @returns {Promise<Answer<any> | null>} Null if no whole answer came.
 */
export function attempt(url: string, request: RequestInit & {
    signal?: AbortSignal;
}, limit: number, raw?: boolean): Promise<Answer<any> | null>;
/**
 * How long the service asks to be left alone, in seconds.
 * @param {Answer<unknown> | null} answer
 */
export function retryAfter(answer: Answer<unknown> | null): number;
export type Operation = {
    method: string;
    path: string;
    /**
     * If it takes a body: the names that go in the query instead.
     */
    query?: string[] | undefined;
    /**
     * Whether it takes an `Idempotency-Key`.
     */
    keyed?: boolean | undefined;
    /**
     * Whether its answer is a file or a stream, and no JSON.
     */
    raw?: boolean | undefined;
};
export type Answer<Data> = {
    status: number;
    headers: Headers;
    data: Data;
};
