/** Numbers, dates and lengths of time in words. */

/** @type {[name: string, seconds: number][]} */
const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} amount
 * @param {string} one
 * @param {string} [many]
 */
export function count(amount, one, many = `${one}s`) {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(chance * 100)}%`;
}

/** @param {number} amount */
export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** @param {number} place From 1 to 4. */
export function ordinal(place) {
  return ["1st", "2nd", "3rd", "4th"][place - 1];
}

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");
}

/** @param {number} seconds */
export function duration(seconds) {
  const fits = TIME_UNITS.find(([, size]) => seconds >= 2 * size || seconds === size);
  const [name, size] = fits ?? ["second", 1];
  return count(Math.round(seconds / size), name);
}

/**
 * A countdown in its last hour, and before that a rough length of time.
 * @param {number} seconds
 */
export function countdown(seconds) {
  if (seconds >= 3600) return duration(seconds);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {string} time */
export function day(time) {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** @param {string} time */
export function dayAndTime(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "full", timeStyle: "short" });
}
