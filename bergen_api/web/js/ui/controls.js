/** Buttons, fields and forms. */

/** @import { Child } from "./dom.js" */
import { h, svg } from "./dom.js";
import { clearFaults, faultsOfInput, faultsOfRefusal, showFaults } from "./form-faults.js";
import { report } from "./notices.js";

export const CROSS = "M7 7l10 10M17 7L7 17";

/**
 * A button that is disabled while its action runs, and reports a failure.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [look] Its classes.
 */
export function actionButton(label, action, look = "") {
  const button = h("button", { type: "button", class: look }, label);
  button.addEventListener("click", () => whileDisabled(button, action, report));
  return button;
}

/**
 * A checkbox that is disabled while its change is saved, and goes back if that fails.
 * @param {boolean} checked
 * @param {(checked: boolean) => Promise<void>} save
 */
export function actionTick(checked, save) {
  const box = tick(checked);
  /** @param {unknown} error */
  function undo(error) {
    box.checked = !box.checked;
    report(error);
  }
  box.addEventListener("change", () => whileDisabled(box, () => save(box.checked), undo));
  return box;
}

/**
 * A form that says above its submit button what is wrong, and in which field. Give each control
 * the `name` that the API has for it, such as "rules.target".
 * @param {string} submitLabel
 * @param {() => Promise<void>} submit
 * @param {Child[]} fields
 */
export function actionForm(submitLabel, submit, ...fields) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const button = h("button", { class: "primary" }, submitLabel);
  const form = h("form", { novalidate: true }, fields, refusal, button);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    clearFaults(form, refusal);
    const faults = faultsOfInput(form);
    if (faults.length > 0) return showFaults(faults, refusal);
    whileDisabled(button, submit, (error) => showFaults(faultsOfRefusal(form, error), refusal));
  });
  return form;
}

/**
 * @param {string} label
 * @param {string} outline As `icon` takes it.
 * @param {() => void} onclick
 */
export function iconButton(label, outline, onclick) {
  const names = { "aria-label": label, title: label };
  return h("button", { type: "button", class: "icon", ...names, onclick }, icon(outline));
}

/** @param {string} outline A path on a grid of 24. */
export function icon(outline) {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: outline }));
}

/** @param {boolean} [checked] */
export function tick(checked = false) {
  return h("input", { type: "checkbox", checked });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {HTMLInputElement} checkbox
 */
export function tickField(label, checkbox) {
  return h("label", { class: "tick" }, checkbox, label);
}

/** @param {string} text */
export function descriptionBox(text) {
  const box = h("textarea", { name: "description", rows: 3, maxlength: 2000, dir: "auto" });
  box.value = text;
  return box;
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} [chosen]
 */
export function select(choices, chosen) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", {}, options);
}

/**
 * Asks before a step that cannot be undone.
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 * @param {string} [consequence]
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, no, consequence) {
  const answers = h(
    "form",
    { method: "dialog", class: "buttons" },
    h("button", {}, no),
    h("button", { class: "danger", value: "yes" }, yes),
  );
  const dialog = h(
    "dialog",
    { class: "card", "aria-label": question },
    h("h2", {}, question),
    consequence && h("p", {}, consequence),
    answers,
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/**
 * @param {HTMLButtonElement | HTMLInputElement} control
 * @param {() => unknown} action
 * @param {(error: unknown) => void} showFailure
 */
async function whileDisabled(control, action, showFailure) {
  control.disabled = true;
  try {
    await action();
  } catch (error) {
    showFailure(error);
  }
  control.disabled = false;
  // Disabling a control drops the keyboard's focus.
  if (document.activeElement === document.body) control.focus({ preventScroll: true });
}
