/** The viewer's own tiles, as buttons. */

/** @import { HintedMove, LegalMove } from "../api/types.js" */
import { pipsOf, tileFace } from "../board/tile.js";
import { h } from "../ui/dom.js";
import { percent } from "../ui/format.js";

/**
 * @typedef {object} RackState
 * @property {string[]} tiles
 * @property {LegalMove[]} moves Empty off turn.
 * @property {HintedMove[]} hints Best first.
 * @property {string | null} picked The tile that is waiting for an end.
 * @property {string | null} drawn
 */

/**
 * @param {RackState} state
 * @param {(tile: string) => void} pick
 */
export function rackButtons({ tiles, moves, hints, picked, drawn }, pick) {
  return tiles.map((tile) => {
    const scores = moves.filter((move) => move.tile === tile).map(({ points }) => points);
    const most = Math.max(0, ...scores);
    const hint = hints.find((move) => move.tile === tile);
    const name = [
      tile,
      most > 0 && `scores ${scores.every((points) => points === most) ? "" : "up to "}${most}`,
      hint && `${percent(hint.win_chance)} to win`,
      tile === picked && "picked",
    ];
    const button = h(
      "button",
      {
        type: "button",
        "aria-label": name.filter(Boolean).join(", "),
        "data-tile": tile,
        disabled: scores.length === 0,
        onclick: () => pick(tile),
      },
      tileFace(pipsOf(tile), true),
      most > 0 && h("span", { class: "points" }, `+${most}`),
      hint && h("span", { class: "chance" }, percent(hint.win_chance)),
    );
    button.classList.toggle("picked", tile === picked);
    button.classList.toggle("drawn", tile === drawn);
    button.classList.toggle("best", hint !== undefined && hint === hints[0]);
    button.classList.toggle("unplayable", moves.length > 0 && scores.length === 0);
    return button;
  });
}
