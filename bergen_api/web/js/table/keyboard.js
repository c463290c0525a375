/** Playing by keyboard. */

/** @import { Turn } from "./turn.js" */

/** In order of preference, the controls that a player needs next. */
const NEXT_CONTROLS = [
  ".end.best:enabled",
  // Two quick presses then score what the tile's badge promised.
  ".end.richest:enabled",
  ".rack .best:enabled",
  ".rack :enabled",
  ".near-side .primary:enabled:not([hidden])",
];

/**
 * The arrow keys move among the tiles, or between the ends; Escape puts a picked tile back.
 * @param {HTMLElement} table
 * @param {Turn} turn
 */
export function listenForKeys(table, turn) {
  table.addEventListener("keydown", (event) => {
    // The focus moves on by itself, so a held key would play on without being asked.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Escape") turn.putBack();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const group = document.activeElement?.closest(".rack, .plane");
    if (!step || !group || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...group.querySelectorAll("button")].filter(({ disabled }) => !disabled);
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons[at + step]?.focus();
  });
}

/**
 * Hands the focus on when its control was used up, but never takes it from anything else.
 * @param {HTMLElement} table
 */
export function focusNextControl(table) {
  if (table.querySelector(".lifted:enabled")) return;
  if (document.activeElement?.matches("body, main, .table :disabled, .rack .picked") === false)
    return;
  const next = NEXT_CONTROLS.map((selector) => table.querySelector(selector)).find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
