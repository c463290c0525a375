/** The time by the server's clock, which is the one that deadlines are set by. */

/** @type {number | null} */
let offset = null;

/**
 * A `Date` header is rounded down and takes time to arrive. So each gives the earliest that the
 * time can be, and the best reading is the latest of them.
 * @param {string | null} date
 */
export function noteServerTime(date) {
  const reading = Date.parse(date ?? "") - performance.now();
  if (Number.isFinite(reading)) offset = Math.max(offset ?? reading, reading);
}

export function serverNow() {
  return offset === null ? Date.now() : performance.now() + offset;
}

/** @param {string} deadline */
export function secondsUntil(deadline) {
  return Math.max(0, Math.floor((Date.parse(deadline) - serverNow()) / 1000));
}
