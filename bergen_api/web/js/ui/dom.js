/** Building elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | ((event: any) => void)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] Functions named `on…` become listeners.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return equip(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes, ...children) {
  return equip(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children, leaving out those that are false or null.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(
    ...present.map((child) => (child instanceof Node ? child : withWholeTiles(`${child}`))),
  );
}

/** @type {WeakMap<Element, string>} */
const drawnStates = new WeakMap();

/**
 * Fills an element only when its state has changed, so that focus and animations survive.
 * @param {Element} element
 * @param {unknown} state
 * @param {() => Child | Child[]} build
 */
export function fillOnChange(element, state, build) {
  const key = JSON.stringify(state);
  if (drawnStates.get(element) === key) return;
  drawnStates.set(element, key);
  fill(element, build());
}

/** @param {string} id Of an element in the page's template. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Withdraws any question that is open, as if it had been answered no. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Calls `tick` now, and then at intervals until the page is left.
 * @param {number} milliseconds
 * @param {() => void} tick
 * @param {AbortSignal} signal
 */
export function every(milliseconds, tick, signal) {
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : tick()), milliseconds);
  tick();
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Text in which no tile's name, such as "2-4", is broken across lines at its hyphen.
 * @param {string} text
 */
function withWholeTiles(text) {
  const parts = text.split(/(?<![\w-])([0-6]-[0-6])(?![\w-])/);
  if (parts.length === 1 || parts.join("") === parts[1]) return text;
  const whole = document.createElement("span");
  for (const [index, part] of parts.entries()) {
    whole.append(index % 2 ? h("span", { class: "tile-name" }, part) : part);
  }
  return whole;
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function equip(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
  return element;
}
