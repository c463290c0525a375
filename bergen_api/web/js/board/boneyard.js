/** The tiles that were not dealt, face down, with their number. */

/** @import { Match } from "bergen-client" */
import { fill, fillOnChange, h } from "../ui/dom.js";
import { _ } from "../words.js";
import { tileBack } from "./tile.js";

export class Boneyard {
  #reserve;
  #pile = h("span", { class: "pile", "aria-hidden": "true" });
  #words = h("span");

  /** @param {Match} match */
  constructor({ rules }) {
    this.#reserve = rules.reserve;
    this.element = h("div", { class: "boneyard" }, this.#pile, this.#words);
  }

  /**
   * @param {number} handNumber
   * @param {number} size
   */
  show(handNumber, size) {
    fillOnChange(this.#pile, size, () =>
      Array.from({ length: size }, (_back, at) => this.#back(at)),
    );
    const kept = Math.min(size, this.#reserve);
    const [hand, count] = [handNumber, size];
    let words = _("Hand {hand} · {count} in the boneyard", { hand, count });
    if (kept > 0)
      words = _("Hand {hand} · {count} in the boneyard ({kept} never drawn)", {
        hand,
        count,
        kept,
      });
    fill(this.#words, words);
  }

  /** Where the next tile comes from. */
  get top() {
    return (this.#pile.lastElementChild ?? this.#pile).getBoundingClientRect();
  }

  /** @param {number} index */
  #back(index) {
    const back = tileBack();
    back.classList.toggle("kept", index < this.#reserve);
    return back;
  }
}
