/** A countdown to a deadline, for use within a sentence. */

import { secondsUntil } from "../api/server-clock.js";
import { fill, h } from "./dom.js";
import { countdown } from "./format.js";

/**
 * It ticks for as long as it is on the page.
 * @param {string} deadline
 */
export function timeLeft(deadline) {
  const element = h("time", { datetime: deadline });
  const show = () => fill(element, countdown(secondsUntil(deadline)));
  const timer = setInterval(() => (element.isConnected ? show() : clearInterval(timer)), 1000);
  show();
  return element;
}
