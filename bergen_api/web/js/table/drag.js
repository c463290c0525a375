/** Dragging a tile with a finger or a mouse. */

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Drag
 * @property {(point: Point) => void} move
 * @property {(point: Point | null) => void} drop Given null if the browser broke the drag off.
 */

/** In pixels. A press that wanders less than this is still a press. */
const SLACK = 10;

/**
 * @param {HTMLButtonElement} button
 * @param {Drag} drag
 * @param {() => void} press For a click, a tap or a key.
 */
export function makeDraggable(button, drag, press) {
  /** @type {Point | null} */
  let start = null;
  let dragged = false;

  /** @param {Point | null} point */
  function release(point) {
    if (start && dragged) drag.drop(point);
    start = null;
  }

  button.addEventListener("pointerdown", (event) => {
    if (button.disabled || event.button !== 0) return;
    [start, dragged] = [{ x: event.x, y: event.y }, false];
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", ({ x, y }) => {
    if (!start || button.disabled) return;
    dragged ||= Math.hypot(x - start.x, y - start.y) > SLACK;
    if (!dragged) return;
    button.style.transform = `translate(${x - start.x}px, ${y - start.y}px)`;
    button.classList.add("lifted");
    drag.move({ x, y });
  });
  button.addEventListener("pointerup", ({ x, y }) => release({ x, y }));
  button.addEventListener("pointercancel", () => release(null));
  // A mouse's drag ends in a click too. One that comes from the keyboard has no `detail`.
  button.addEventListener("click", ({ detail }) => {
    if (!dragged || detail === 0) press();
  });
}

/**
 * Lets a tile slide back to its place in the rack.
 * @param {HTMLButtonElement} button
 */
export function putDown(button) {
  button.classList.remove("lifted");
  button.style.transform = "";
}
