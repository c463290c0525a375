/** Numbers, dates and lengths of time, as the visitor's language writes them. */

import { LANGUAGE, LOCALE } from "../words.js";

/** @type {[unit: string, seconds: number][]} */
const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/**
 * @param {number} chance
 * @param {number} [decimals]
 */
export function percent(chance, decimals = 0) {
  return chance.toLocaleString(LOCALE, {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/**
 * @param {number} amount
 * @param {number} decimals
 */
export function fixed(amount, decimals) {
  return amount.toLocaleString(LOCALE, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/**
 * @param {number} amount
 * @param {(size: number) => string} [write]
 */
export function signed(amount, write = String) {
  return amount < 0 ? `−${write(-amount)}` : `+${write(amount)}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const fits = TIME_UNITS.find(([, size]) => seconds >= 2 * size || seconds === size);
  const [unit, size] = fits ?? ["second", 1];
  return Math.round(seconds / size).toLocaleString(LOCALE, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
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
  // The English here is British, which puts no comma before "and".
  return new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LOCALE).format(items);
}

/** @param {string} time */
export function day(time) {
  return new Date(time).toLocaleDateString(LOCALE, { dateStyle: "medium" });
}

/** @param {string} time */
export function dayAndTime(time) {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "full", timeStyle: "short" });
}

/** @param {string} time */
export function briefDayAndTime(time) {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}
