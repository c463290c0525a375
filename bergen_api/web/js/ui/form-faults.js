/** What is wrong with a form, told by the labels of its fields. */

import { ApiError } from "../api/client.js";
import { _ } from "../words.js";
import { fill } from "./dom.js";
import { report } from "./notices.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {{control?: Control, sentence: string}} Fault */

/**
 * What the browser can tell by itself. Its own bubble would say nothing of a folded field.
 * @param {HTMLFormElement} form
 * @returns {Fault[]}
 */
export function faultsOfInput(form) {
  return controlsOf(form)
    .filter((control) => control.willValidate && !control.validity.valid)
    .map((control) => ({ control, sentence: `${nameOf(control)}: ${whyInvalid(control)}` }));
}

/**
 * @param {HTMLFormElement} form
 * @param {unknown} error
 * @returns {Fault[]}
 */
export function faultsOfRefusal(form, error) {
  const errors = error instanceof ApiError ? Object.entries(error.errors) : [];
  /** @type {Fault[]} */
  const faults = errors.map(([path, messages]) => {
    const control = controlsOf(form).find(({ name }) => name === path);
    const why = messages.join(" ");
    return { control, sentence: control ? `${nameOf(control)}: ${why}` : why };
  });
  if (faults.length === 0) report(error, (sentence) => faults.push({ sentence }));
  return faults;
}

/**
 * Marks the wrong fields, unfolds them, and moves to the first.
 * @param {Fault[]} faults
 * @param {HTMLElement} refusal Where to say it.
 */
export function showFaults(faults, refusal) {
  fill(refusal, faults.map(({ sentence }) => sentence).join("\n"));
  const controls = faults.flatMap(({ control }) => control ?? []);
  for (const control of controls) {
    control.ariaInvalid = "true";
    control.closest("details")?.setAttribute("open", "");
  }
  controls[0]?.focus();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} refusal
 */
export function clearFaults(form, refusal) {
  refusal.replaceChildren();
  for (const control of controlsOf(form)) control.ariaInvalid = null;
}

/**
 * @param {HTMLFormElement} form
 * @returns {Control[]}
 */
function controlsOf(form) {
  return /** @type {Control[]} */ ([...form.querySelectorAll("input, select, textarea")]);
}

/**
 * The browser's own words are in its language, which may not be the page's.
 * @param {Control} control
 */
function whyInvalid(control) {
  const { valueMissing, rangeUnderflow, rangeOverflow } = control.validity;
  if (valueMissing) return _("Fill this in.");
  if (rangeUnderflow)
    return _("This must be {least} or more.", { least: control.getAttribute("min") });
  if (rangeOverflow)
    return _("This must be {most} or less.", { most: control.getAttribute("max") });
  return _("This cannot be read.");
}

/**
 * A control's label, with what was typed if that is a line of plain text.
 * @param {Control} control
 */
function nameOf(control) {
  const [label] = control.labels ?? [];
  const name = (label?.querySelector("span") ?? label)?.textContent ?? control.ariaLabel;
  return control.type === "text" && control.value ? `${name} (“${control.value}”)` : `${name}`;
}
