/** The form that finds a table with whoever else is looking. */

import { QUICK_MATCH, takeSeat } from "../api/seating.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { presetSelect, seatCountSelect } from "./house-rules.js";

/** @param {AbortSignal} signal */
export function quickMatchForm(signal) {
  const seatCount = seatCountSelect();
  const preset = presetSelect();
  const find = () =>
    takeSeat(QUICK_MATCH, signal, { seats: Number(seatCount.value), preset: preset.value });
  return actionForm(
    "Quick match",
    find,
    h("div", { class: "fields" }, field("Table for", seatCount), field("Game", preset)),
    h(
      "p",
      { class: "quiet" },
      "Sit down with the next person who wants the same game, at a minute a move. Rated, unless a guest plays.",
    ),
  );
}
