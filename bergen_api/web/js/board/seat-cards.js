/** A card for each seat: who it is, its race to the target, and what it holds. */

import { seatAvatar } from "../ui/avatar.js";
/** @import { Match } from "bergen-client" */
import { fill, fillOnChange, h } from "../ui/dom.js";
import { signed } from "../ui/format.js";
import { seatLink, seatName } from "../ui/names.js";
import { _, ngettext } from "../words.js";
import { flash } from "./motion.js";
import { pipsOf, tileBack, tileFace } from "./tile.js";

/**
 * @typedef {object} SeatState
 * @property {number} score
 * @property {string[] | number} tiles Face up, or only how many.
 * @property {string} note
 * @property {boolean} active
 * @property {boolean} forfeited
 * @property {string | null} [singledOut] A tile to draw the eye to.
 */

const MOST_BACKS = 7;
const REMARK_MS = 4000;

export class SeatCards {
  #cards;

  /** @param {Match} match */
  constructor(match) {
    this.#cards = match.seats.map(({ seat }) => seatCard(match, seat));
    const cards = this.#cards.map(({ element }) => element);
    this.element = h("ul", { class: `seats of-${cards.length}`, "aria-label": _("Seats") }, cards);
  }

  /**
   * @param {Match} match
   * @param {SeatState[]} states
   */
  show(match, states) {
    states.forEach((state, seat) => {
      this.#cards[seat].show(match, state);
    });
  }

  /**
   * The face-down tiles on a seat's card.
   * @param {number} seat
   */
  backsOf(seat) {
    return [...this.#cards[seat].element.querySelectorAll("i")];
  }

  /**
   * @param {number} seat
   * @param {string} words
   */
  showRemark(seat, words) {
    const { element } = this.#cards[seat];
    const bubble = h("span", { class: "remark", "aria-hidden": "true" }, words);
    element.querySelector(".remark")?.remove();
    element.append(bubble);
    setTimeout(() => bubble.remove(), REMARK_MS);
  }

  /** @param {number} seat */
  flashScore(seat) {
    flash(this.#cards[seat].score);
  }
}

/**
 * @param {Match} dealt
 * @param {number} seat
 */
function seatCard(dealt, seat) {
  const { target } = dealt.rules;
  const tag = h("small");
  const standing = h("small");
  const score = h("b");
  const progress = h("span");
  const race = h("div", { class: "race", role: "meter", "aria-valuemax": target }, progress);
  race.ariaLabel = _("Score of {name}", { name: seatName(dealt, seat) });
  const held = h("span", { class: "held", role: "img" });
  const note = h("span", { class: "note" });
  const element = h(
    "li",
    { class: `seat seat-${seat}` },
    h(
      "span",
      { class: "sitter" },
      seatAvatar(dealt.seats[seat]),
      h("span", { class: "name" }, seatLink(dealt, seat)),
    ),
    h("span", { class: "score", "aria-hidden": "true" }, score, h("small", {}, `/${target}`)),
    h("div", { class: "racing" }, tag, standing, race),
    h("div", { class: "holding" }, held, note),
  );

  /**
   * @param {Match} match
   * @param {SeatState} state
   */
  function show(match, state) {
    const { level, rating, rating_change } = match.seats[seat];
    fill(
      tag,
      state.forfeited
        ? _("forfeited")
        : level
          ? _("computer")
          : seat === match.you?.seat && _("you"),
    );
    // The seat's rating is from when it sat down, so adding the change to it may not give the new one.
    fill(standing, !level && (rating_change === null ? rating : signed(rating_change)));
    fill(score, state.score);
    fill(note, state.note);
    element.classList.toggle("active", state.active);
    race.ariaValueNow = `${Math.min(state.score, target)}`;
    race.ariaValueText = _("{score} of {target}", { score: state.score, target });
    progress.style.width = `${Math.min(1, state.score / target) * 100}%`;
    const { tiles, singledOut } = state;
    const hidden = typeof tiles === "number";
    held.ariaLabel = holdingLabel(tiles);
    held.classList.toggle("face-up", !hidden);
    fillOnChange(held, [tiles, singledOut], () =>
      hidden ? backs(tiles) : tiles.map((tile) => face(tile, tile === singledOut)),
    );
  }

  return { element, score, show };
}

/** @param {string[] | number} tiles */
function holdingLabel(tiles) {
  if (typeof tiles === "number")
    return ngettext("Holds {count} tile", "Holds {count} tiles", tiles);
  return tiles.length > 0 ? _("Holds {tiles}", { tiles: tiles.join(", ") }) : _("Holds no tiles");
}

/** @param {number} amount */
function backs(amount) {
  const drawn = Array.from({ length: Math.min(amount, MOST_BACKS) }, tileBack);
  return [...drawn, h("b", {}, amount)];
}

/**
 * @param {string} tile
 * @param {boolean} singledOut
 */
function face(tile, singledOut) {
  const element = tileFace(pipsOf(tile), true);
  element.classList.toggle("singled-out", singledOut);
  return element;
}
