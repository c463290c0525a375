/** Pauses and aborts, with only what React Native's `AbortSignal` has. */

const FIRST_BACKOFF_MS = 250;
/** @type {WeakMap<AbortSignal, Set<() => void>>} Node warns of a signal with over ten listeners. */
const ACTIONS = new WeakMap();

/** @param {AbortSignal} [signal] */
export function throwIfAborted(signal) {
  if (!signal?.aborted) return;
  throw signal.reason ?? Object.assign(new Error("Aborted."), { name: "AbortError" });
}

/**
 * @param {AbortSignal | undefined} signal
 * @param {() => void} action Called at once if the signal has already aborted.
 * @returns {() => void} Stops listening.
 */
export function onAbort(signal, action) {
  if (signal?.aborted) action();
  const actions = signal && actionsOf(signal).add(action);
  return () => actions?.delete(action);
}

/** @param {AbortSignal} signal */
function actionsOf(signal) {
  const actions = ACTIONS.get(signal) ?? new Set();
  if (!ACTIONS.has(signal)) {
    ACTIONS.set(signal, actions);
    signal.addEventListener("abort", () => {
      for (const action of actions) action();
    });
  }
  return actions;
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal] Ends the pause at once, with an error.
 */
export async function pause(milliseconds, signal) {
  let stopListening = () => {};
  await new Promise((resume) => {
    const timer = setTimeout(resume, milliseconds);
    stopListening = onAbort(signal, () => resume(clearTimeout(timer)));
  });
  stopListening();
  throwIfAborted(signal);
}

/**
 * Partly random, so that clients that lost a service together do not all return together.
 * @param {number} failures
 * @param {number} longest
 */
export function backoff(failures, longest) {
  return Math.min(FIRST_BACKOFF_MS * 2 ** failures, longest) * (0.75 + Math.random() / 4);
}
