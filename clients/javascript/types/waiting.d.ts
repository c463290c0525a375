/** @param {AbortSignal} [signal] */
export function throwIfAborted(signal?: AbortSignal): void;
/**
 * @param {AbortSignal | undefined} signal
 * @param {() => void} action Called at once if the signal has already aborted.
 * @returns {() => void} Stops listening.
 */
export function onAbort(signal: AbortSignal | undefined, action: () => void): () => void;
/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal] Ends the pause at once, with an error.
 */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void>;
/**
 * Partly random, so that clients that lost a service together do not all return together.
 * @param {number} failures
 * @param {number} longest
 */
export function backoff(failures: number, longest: number): number;
