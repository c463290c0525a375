/** The line on the felt, bent and scaled to fit, with a marker at each end. */

/** @import { Pips, Placed, Side, Spot } from "bergen-client" */
import { fillOnChange, h } from "../ui/dom.js";
import { _ } from "../words.js";
import { fitLine } from "./fit.js";
import { flash, middleOf, travel } from "./motion.js";
import { tileFace, tileName } from "./tile.js";

/** @typedef {{line: Pips[], leadIndex: number, newest: string | null}} Lie */
/**
 * @typedef {object} EndMarks
 * @property {Partial<Record<Side, number>>} [offers] The ends that may be chosen, with their points.
 * @property {Side | null} [best] The end that the computer advises.
 * @property {Side | null} [aimed] The end that a dragged tile is nearest to.
 */

/** Half a tile in pixels, before scaling. */
const HALF = 48;
/** Below this, the end markers have room only for an initial. */
const SMALL_HALF = 32;

export class Board {
  /** @type {Lie} */
  #lie = { line: [], leadIndex: 0, newest: null };
  /** @type {EndMarks} */
  #marks = {};
  #tiles = h("div", { class: "line", role: "img" });
  #ends;
  #plane;

  /**
   * @param {AbortSignal} signal
   * @param {(side: Side) => void} [chooseEnd] Makes the end markers buttons.
   */
  constructor(signal, chooseEnd) {
    /** @param {Side} side */
    const marker = (side) =>
      chooseEnd
        ? h("button", { type: "button", onclick: () => chooseEnd(side) })
        : h("span", { role: "img" });
    this.#ends = { left: marker("left"), right: marker("right") };
    this.#plane = h("div", { class: "plane" }, this.#tiles, this.#ends.left, this.#ends.right);
    this.#plane.style.setProperty("--half", `${HALF}px`);
    this.element = h("div", { class: "board" }, this.#plane);
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * @param {Lie} lie
   * @param {EndMarks} [marks]
   */
  show(lie, marks = {}) {
    this.#lie = lie;
    this.#marks = marks;
    this.#draw();
  }

  /**
   * Brings the newest tile in from where it was held, upright.
   * @param {DOMRect} origin
   */
  layNewestFrom(origin) {
    const tile = this.#tiles.querySelector(".newest");
    if (tile instanceof HTMLElement) travel(tile, origin, { turn: !tile.matches(".upright") });
  }

  /** Lights up the two ends, which have just been made to match. */
  flashEnds() {
    for (const marker of Object.values(this.#ends)) flash(marker);
  }

  /**
   * The end that is nearest to a point on the screen, or null if the point is off the board.
   * @param {{x: number, y: number}} point
   * @returns {Side | null}
   */
  endNear({ x, y }) {
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return null;
    /** @param {Side} side */
    const distance = (side) => {
      const middle = middleOf(this.#ends[side].getBoundingClientRect());
      return Math.hypot(middle.x - x, middle.y - y);
    };
    return distance("left") < distance("right") ? "left" : "right";
  }

  #draw() {
    const { line, leadIndex, newest } = this.#lie;
    const { clientWidth: width, clientHeight: height } = this.element;
    this.#plane.hidden = line.length === 0 || width === 0;
    if (this.#plane.hidden) return;

    const { tiles, ends, box, half } = fitLine(line, leadIndex, width, height);
    const spoken = line.map((pips) => pips.join("-")).join(", ");
    this.#tiles.ariaLabel = _("The line, from left to right: {tiles}", { tiles: spoken });
    fillOnChange(this.#tiles, [tiles, newest], () => tiles.map((tile) => lay(tile, newest)));
    this.#markEnd("left", ends.left, line[0][0]);
    this.#markEnd("right", ends.right, line[line.length - 1][1]);

    const scale = Math.min(1, half / HALF);
    this.#plane.classList.toggle("small", half < SMALL_HALF);
    const centring = `translate(${-box.x * HALF}px, ${-box.y * HALF}px)`;
    this.#plane.style.transform = `scale(${scale}) ${centring}`;
  }

  /**
   * @param {Side} side
   * @param {Placed} spot
   * @param {number} number
   */
  #markEnd(side, spot, number) {
    const marker = this.#ends[side];
    const { offers, best, aimed } = this.#marks;
    const points = offers?.[side];
    const name = side === "left" ? _("Left") : _("Right");
    marker.className = "end";
    marker.classList.toggle("upright", spot.upright);
    marker.classList.toggle("reversed", spot.pips[0] > spot.pips[1]);
    marker.classList.toggle("offered", points !== undefined);
    marker.classList.toggle("best", side === best);
    marker.classList.toggle("aimed", side === aimed && points !== undefined);
    marker.classList.toggle("richest", points === Math.max(...Object.values(offers ?? {})));
    const remarks = [
      side === "left" ? _("Left end") : _("Right end"),
      _("shows {number}", { number }),
      points && _("scores {points}", { points }),
      side === best && _("best"),
    ];
    marker.ariaLabel = remarks.filter(Boolean).join(", ");
    if (marker instanceof HTMLButtonElement) marker.disabled = points === undefined;
    const badge = [side === best && "★", points && `+${points}`].filter(Boolean).join(" ");
    // The figures are drawn as signs, so that the only text is a word of its name.
    fillOnChange(marker, [number, badge], () => [
      h("b", { "data-sign": number }),
      h("small", {}, name[0], h("span", {}, name.slice(1))),
      badge && h("b", { class: "gain", "data-sign": badge }),
    ]);
    put(marker, spot);
  }
}

/**
 * @param {Placed} placed
 * @param {string | null} newest
 */
function lay(placed, newest) {
  const face = tileFace(placed.pips, placed.upright);
  face.classList.toggle("newest", tileName(placed.pips) === newest);
  put(face, placed);
  return face;
}

/**
 * @param {HTMLElement} element
 * @param {Spot} spot
 */
function put(element, { x, y }) {
  element.style.left = `${x * HALF}px`;
  element.style.top = `${y * HALF}px`;
}
