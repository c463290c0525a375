/** The line on the felt, bent and scaled to fit, with a marker at each end. */

/** @import { Pips, Side } from "../api/types.js" */
/** @import { Placed, Spot } from "./layout.js" */
import { fillOnChange, h, prefersReducedMotion } from "../ui/dom.js";
import { fitLine } from "./fit.js";
import { tileFace, tileName } from "./tile.js";

/** @typedef {{line: Pips[], leadIndex: number, newest: string | null}} Lie */
/** @typedef {Partial<Record<Side, number>>} Offers The points on offer at each end. */

/** Half a tile in pixels, before scaling. */
const HALF = 48;
/** Below this, the end markers have room only for an initial. */
const SMALL_HALF = 32;

export class Board {
  /** @type {Lie} */
  #lie = { line: [], leadIndex: 0, newest: null };
  /** @type {Offers} */
  #offers = {};
  #scale = 1;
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
   * @param {Offers} [offers] The ends to light up.
   */
  show(lie, offers = {}) {
    this.#lie = lie;
    this.#offers = offers;
    this.#draw();
  }

  /**
   * Slides the newest tile in from where it was held.
   * @param {DOMRect} origin
   */
  slideNewestFrom(origin) {
    const tile = this.#tiles.querySelector(".newest");
    if (!tile || prefersReducedMotion()) return;
    const place = tile.getBoundingClientRect();
    const dx = (origin.x + origin.width / 2 - place.x - place.width / 2) / this.#scale;
    const dy = (origin.y + origin.height / 2 - place.y - place.height / 2) / this.#scale;
    const start = { transform: `translate(${dx}px, ${dy}px)`, opacity: 0.4, offset: 0 };
    tile.animate([start], { duration: 380, easing: "cubic-bezier(.2, .8, .3, 1)" });
  }

  #draw() {
    const { line, leadIndex, newest } = this.#lie;
    const { clientWidth: width, clientHeight: height } = this.element;
    this.#plane.hidden = line.length === 0 || width === 0;
    if (this.#plane.hidden) return;

    const { tiles, ends, box, half } = fitLine(line, leadIndex, width, height);
    const spoken = line.map((pips) => pips.join("-")).join(", ");
    this.#tiles.ariaLabel = `The line, from left to right: ${spoken}`;
    fillOnChange(this.#tiles, [tiles, newest], () => tiles.map((tile) => lay(tile, newest)));
    this.#markEnd("left", ends.left, line[0][0]);
    this.#markEnd("right", ends.right, line[line.length - 1][1]);

    this.#scale = Math.min(1, half / HALF);
    this.#plane.classList.toggle("small", half < SMALL_HALF);
    const centring = `translate(${-box.x * HALF}px, ${-box.y * HALF}px)`;
    this.#plane.style.transform = `scale(${this.#scale}) ${centring}`;
  }

  /**
   * @param {Side} side
   * @param {Placed} spot
   * @param {number} number
   */
  #markEnd(side, spot, number) {
    const marker = this.#ends[side];
    const points = this.#offers[side];
    const name = side === "left" ? "Left" : "Right";
    marker.className = "end";
    marker.classList.toggle("upright", spot.upright);
    marker.classList.toggle("reversed", spot.pips[0] > spot.pips[1]);
    marker.classList.toggle("offered", points !== undefined);
    marker.ariaLabel = `${name} end, shows ${number}${points ? `, scores ${points}` : ""}`;
    if (marker instanceof HTMLButtonElement) marker.disabled = points === undefined;
    fillOnChange(marker, [number, points], () => [
      h("b", {}, number),
      points
        ? h("b", { class: "gain" }, `+${points}`)
        : h("small", {}, name[0], h("span", {}, name.slice(1))),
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
