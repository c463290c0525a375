/** Movement on the felt. Each is only a flourish on the way to a state that is already drawn. */

import { prefersReducedMotion } from "../ui/dom.js";

const TRAVEL_MS = 420;
const EASE_OUT = "cubic-bezier(.25, .8, .3, 1)";

/** @param {DOMRect} box */
export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Brings a tile to its place from somewhere else on the screen.
 * @param {HTMLElement} tile
 * @param {DOMRect} origin
 * @param {{delay?: number, turn?: boolean}} [how] With `turn`, it makes a quarter turn on the way.
 */
export function travel(tile, origin, { delay = 0, turn = false } = {}) {
  if (prefersReducedMotion() || tile.offsetWidth === 0) return;
  const place = tile.getBoundingClientRect();
  // The line is scaled to fit, and a transform is measured before that.
  const zoom = place.width / tile.offsetWidth;
  const [from, to] = [middleOf(origin), middleOf(place)];
  const shift = `translate(${(from.x - to.x) / zoom}px, ${(from.y - to.y) / zoom}px)`;
  const size = Math.max(origin.width, origin.height) / Math.max(place.width, place.height);
  const start = { transform: `${shift} scale(${size}) rotate(${turn ? 90 : 0}deg)`, offset: 0 };
  tile.animate([start], { duration: TRAVEL_MS, delay, easing: EASE_OUT, fill: "backwards" });
}

/**
 * Keeps a tile face down for the first part of its journey.
 * @param {HTMLElement} tile
 * @param {number} [delay]
 */
export function turnFaceUp(tile, delay = 0) {
  if (prefersReducedMotion()) return;
  const hidden = { opacity: 0, offset: 0 };
  const timing = { duration: TRAVEL_MS, delay, easing: "ease-in" };
  tile.querySelector("svg")?.animate([hidden], { ...timing, fill: "backwards" });
}

/**
 * Draws the eye to something, as the tile that caused it lands.
 * @param {HTMLElement} element
 */
export function flash(element) {
  if (prefersReducedMotion()) return;
  const peak = { transform: "scale(1.35)", color: "var(--gold)", borderColor: "var(--gold)" };
  element.animate([{ ...peak, offset: 0.35 }], { duration: 700, delay: TRAVEL_MS * 0.7 });
}
