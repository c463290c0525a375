/** The form that finds a table with whoever else is looking. */

import { takeSeat } from "../api/seating.js";
import { isMember } from "../api/session.js";
import { actionForm, field, tick, tickField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../words.js";
import { presetSelect, seatCountSelect } from "./house-rules.js";

/** @param {AbortSignal} signal */
export function quickMatchForm(signal) {
  const seatCount = seatCountSelect();
  const preset = presetSelect();
  const withGuests = tick(true);
  const guestsField = tickField(_("Play a guest if nobody else is waiting"), withGuests);
  const rating = h("span");

  function showChoices() {
    guestsField.hidden = !isMember() || seatCount.value !== "2";
    rating.textContent =
      seatCount.value === "2"
        ? _("Rated, unless a guest plays.")
        : _("Members play rated at this size, so guests have tables of their own.");
  }

  function find() {
    const with_guests = !guestsField.hidden && withGuests.checked;
    const wanted = { seats: Number(seatCount.value), preset: preset.value, with_guests };
    return takeSeat("quickMatch", signal, wanted);
  }

  seatCount.addEventListener("change", showChoices);
  showChoices();
  return actionForm(
    _("Quick match"),
    find,
    h("div", { class: "fields" }, field(_("Table for"), seatCount), field(_("Game"), preset)),
    guestsField,
    h(
      "p",
      { class: "quiet" },
      _("Sit down with the next person who wants the same game, at a minute a move."),
      " ",
      rating,
    ),
  );
}
