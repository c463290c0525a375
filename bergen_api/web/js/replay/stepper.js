/** Buttons, a slider and keys that move through a replay. */

/** @import { Frame } from "./frames.js" */
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../words.js";

/**
 * @param {Frame[]} frames
 * @param {(index: number) => void} goTo
 * @param {HTMLElement | null} copyLink
 * @param {AbortSignal} signal
 */
export function stepper(frames, goTo, copyLink, signal) {
  const last = frames.length - 1;
  const deals = frames.flatMap(({ isDeal }, index) => (isDeal ? [index] : []));
  let current = 0;

  /** @type {Record<string, () => number>} */
  const targets = {
    Home: () => 0,
    ArrowLeft: () => Math.max(0, current - 1),
    ArrowRight: () => Math.min(last, current + 1),
    End: () => last,
    PageUp: () => deals.findLast((index) => index < current) ?? 0,
    PageDown: () => deals.find((index) => index > current) ?? last,
  };

  const buttons = [
    [_("First move"), "Home", "M6 5v14M18 5l-7 7 7 7"],
    [_("Previous move"), "ArrowLeft", "M15 5l-7 7 7 7"],
    [_("Next move"), "ArrowRight", "M9 5l7 7-7 7"],
    [_("Last move"), "End", "M18 5v14M6 5l7 7-7 7"],
  ].map(([label, key, outline]) => {
    const button = iconButton(label, outline, () => goTo(targets[key]()));
    button.ariaKeyShortcuts = key;
    return { key, button };
  });
  const slider = h("input", { type: "range", max: last, "aria-label": _("Position in the match") });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!Object.hasOwn(targets, event.key) || event.altKey || event.metaKey || event.ctrlKey)
      return;
    event.preventDefault();
    goTo(targets[event.key]());
  }
  addEventListener("keydown", onKey, { signal });

  /** @param {number} index */
  function show(index) {
    current = index;
    slider.valueAsNumber = index;
    for (const { key, button } of buttons) button.disabled = targets[key]() === index;
  }

  const row = buttons.map(({ button }) => button);
  return { element: h("div", { class: "stepper" }, slider, row, copyLink), show };
}
