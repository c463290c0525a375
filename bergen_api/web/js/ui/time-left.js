/** A countdown to a deadline, for use within a sentence. */

import { api } from "../api/client.js";
import { fill, h } from "./dom.js";
import { countdown } from "./format.js";

setInterval(() => {
  for (const element of document.querySelectorAll("time")) {
    if (element.matches(".countdown")) show(element);
  }
}, 1000);

/**
 * It ticks for as long as it is on the page.
 * @param {string} deadline
 */
export function timeLeft(deadline) {
  const element = h("time", { class: "countdown", datetime: deadline });
  show(element);
  return element;
}

/** @param {HTMLTimeElement} element */
function show(element) {
  fill(element, countdown(api.clock.secondsUntil(element.dateTime)));
}
