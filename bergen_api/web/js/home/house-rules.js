/** Fields for a preset and the options that depart from it, built from the API's rule book. */

/** @import { OptionRange } from "bergen-client" */
import { ruleBook } from "../api/rule-book.js";
import { field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { PRESET_NAMES } from "../ui/names.js";
import { optionName, valueName } from "../ui/rule-words.js";
import { ngettext } from "../words.js";

export const CLOCK_SECONDS = [15, 30, 60, 300, 86_400, 259_200];

export function presetSelect() {
  return select(
    Object.keys(ruleBook().presets).map((name) => [name, PRESET_NAMES[name]]),
    "standard",
  );
}

export function seatCountSelect() {
  return select(
    [2, 3, 4].map((seats) => [`${seats}`, ngettext("{count} player", "{count} players", seats)]),
  );
}

/**
 * @param {HTMLSelectElement} preset
 * @param {HTMLSelectElement} seatCount
 */
export function houseRules(preset, seatCount) {
  const book = ruleBook();
  const element = h("div", { class: "fields" });
  /** @type {Record<string, string | number | boolean>} What was typed outlasts a change of preset. */
  const changes = {};

  function draw() {
    /** @type {Record<string, string | number | boolean>} */
    const usual = book.presets[preset.value][seatCount.value];
    const fields = Object.entries(book.options).map(([option, range]) => {
      const control = optionControl(option, range, changes[option] ?? usual[option]);
      control.name = `rules.${option}`;
      control.addEventListener("input", () => {
        changes[option] = typeof usual[option] === "string" ? control.value : parsed(control.value);
      });
      return field(optionName(option), control);
    });
    fill(element, fields);
  }

  for (const choice of [seatCount, preset]) choice.addEventListener("change", draw);
  draw();
  return { element, chosen: () => ({ preset: preset.value, ...changes }) };
}

/** @param {string} text A number, or "true" or "false". */
function parsed(text) {
  return text === "true" || text === "false" ? text === "true" : Number(text);
}

/**
 * @param {string} option
 * @param {OptionRange} range
 * @param {string | number | boolean} value
 */
function optionControl(option, { minimum, maximum, choices }, value) {
  if (typeof value === "number") {
    return h("input", { type: "number", min: minimum, max: maximum, value, required: true });
  }
  const values = typeof value === "boolean" ? ["false", "true"] : (choices ?? []).map(String);
  return select(
    values.map((choice) => [choice, valueName(option, choice)]),
    `${value}`,
  );
}
