/** The viewer's own tiles, as buttons that can also be dragged. */

/** @import { HintedMove, LegalMove } from "bergen-client" */
/** @import { Drag } from "./drag.js" */
import { pipsOf, tileFace } from "../board/tile.js";
import { fillOnChange, h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { _ } from "../words.js";
import { makeDraggable, putDown } from "./drag.js";

/**
 * @typedef {object} RackState
 * @property {string[]} tiles In order.
 * @property {LegalMove[]} moves Empty off turn.
 * @property {HintedMove[]} hints Best first.
 * @property {string | null} picked The tile that is waiting for an end, or on its way to one.
 * @property {string | null} drawn
 */

export class Rack {
  element = h("div", { class: "rack", role: "group", "aria-label": _("Your tiles") });
  /** @type {Map<string, HTMLButtonElement>} A tile keeps its button, and so its focus and motion. */
  #buttons = new Map();
  #pick;
  #dragOf;

  /**
   * @param {(tile: string) => void} pick
   * @param {(tile: string) => Drag} dragOf
   */
  constructor(pick, dragOf) {
    this.#pick = pick;
    this.#dragOf = dragOf;
  }

  /** @param {RackState} state */
  show(state) {
    for (const [tile, button] of this.#buttons) {
      if (state.tiles.includes(tile)) continue;
      button.remove();
      this.#buttons.delete(tile);
    }
    state.tiles.forEach((tile, index) => {
      dress(this.#buttons.get(tile) ?? this.#add(tile, index), tile, state);
    });
    this.element.style.setProperty("--count", `${state.tiles.length}`);
  }

  /** @param {string} tile */
  buttonOf(tile) {
    return this.#buttons.get(tile);
  }

  /**
   * @param {string} tile
   * @param {number} index
   */
  #add(tile, index) {
    const button = h("button", { type: "button" }, tileFace(pipsOf(tile), true), h("span"));
    makeDraggable(button, this.#dragOf(tile), () => this.#pick(tile));
    this.element.insertBefore(button, this.element.children[index] ?? null);
    this.#buttons.set(tile, button);
    return button;
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} tile
 * @param {RackState} state
 */
function dress(button, tile, { moves, hints, picked, drawn }) {
  const scores = moves.filter((move) => move.tile === tile).map(({ points }) => points);
  const most = Math.max(0, ...scores);
  const hint = hints.find((move) => move.tile === tile);
  const name = [
    tile,
    most > 0 &&
      (scores.every((points) => points === most)
        ? _("scores {points}", { points: most })
        : _("scores up to {points}", { points: most })),
    hint && _("{chance} to win", { chance: percent(hint.win_chance) }),
    tile === picked && _("picked"),
  ];
  button.ariaLabel = name.filter(Boolean).join(", ");
  button.disabled = scores.length === 0;
  button.classList.toggle("picked", tile === picked);
  button.classList.toggle("drawn", tile === drawn);
  button.classList.toggle("best", hint !== undefined && hint === hints[0]);
  button.classList.toggle("unplayable", moves.length > 0 && scores.length === 0);
  if (tile !== picked) putDown(button);
  fillOnChange(button.children[1], [most, hint], () => [
    most > 0 && h("span", { class: "points" }, `+${most}`),
    hint && h("span", { class: "chance" }, percent(hint.win_chance)),
  ]);
}
