/** Fields for a preset and the options that depart from it, built from the API's rule book. */

/** @import { Range, RuleBook } from "../api/types.js" */
import { field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { optionName, valueName } from "../ui/rule-words.js";

/** @param {RuleBook} book */
export function presetSelect({ presets }) {
  return select(
    Object.keys(presets).map((name) => [name, capitalised(name)]),
    "standard",
  );
}

export function seatCountSelect() {
  return select(["2", "3", "4"].map((seats) => [seats, `${seats} players`]));
}

/**
 * @param {RuleBook} book
 * @param {HTMLSelectElement} preset
 * @param {HTMLSelectElement} seatCount
 */
export function houseRules(book, preset, seatCount) {
  const element = h("div", { class: "fields" });
  /** @type {Record<string, string | number | boolean>} */
  let changes = {};

  function draw() {
    const usual = book.presets[preset.value][seatCount.value];
    const fields = Object.entries(book.options).map(([option, range]) => {
      const control = optionControl(option, range, changes[option] ?? usual[option]);
      control.addEventListener("change", () => {
        changes[option] = typeof usual[option] === "string" ? control.value : parsed(control.value);
      });
      return field(optionName(option), control);
    });
    fill(element, fields);
  }

  seatCount.addEventListener("change", draw);
  preset.addEventListener("change", () => {
    changes = {};
    draw();
  });
  draw();
  return { element, chosen: () => ({ preset: preset.value, ...changes }) };
}

/** @param {string} text A number, or "true" or "false". */
function parsed(text) {
  return text === "true" || text === "false" ? text === "true" : Number(text);
}

/**
 * @param {string} option
 * @param {Range} range
 * @param {string | number | boolean} value
 */
function optionControl(option, { minimum, maximum, choices }, value) {
  if (typeof value === "number") {
    return h("input", { type: "number", min: minimum, max: maximum, value, required: true });
  }
  const values = typeof value === "boolean" ? ["false", "true"] : (choices ?? []);
  return select(
    values.map((choice) => [choice, valueName(option, choice)]),
    `${value}`,
  );
}
