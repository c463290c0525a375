/** What an embed shows of a position, whether that is live or replayed. */

/** @import { Match } from "bergen-client" */
/** @import { Lie } from "../board/board.js" */
import { Board } from "../board/board.js";
import { Boneyard } from "../board/boneyard.js";
import { SeatCards } from "../board/seat-cards.js";
import { fill, h } from "../ui/dom.js";

/**
 * @typedef {Lie & {handNumber: number, boneyard: number, scores: number[], forfeited: number[],
 *   seatTiles: string[][] | number[], caption: string}} Scene
 */

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function stage(match, signal) {
  const seats = new SeatCards(match);
  const boneyard = new Boneyard(match);
  const board = new Board(signal);
  const progress = h("span");
  const caption = h("p", { class: "caption", role: "status" });

  /**
   * @param {Scene} scene
   * @param {number | null | undefined} turn
   * @param {string} remark How far the match has come.
   */
  function show(scene, turn, remark) {
    const states = scene.seatTiles.map((tiles, seat) => ({
      score: scene.scores[seat],
      tiles,
      note: "",
      active: seat === turn,
      forfeited: scene.forfeited.includes(seat),
    }));
    seats.show(match, states);
    boneyard.show(scene.handNumber, scene.boneyard);
    board.show(scene);
    fill(progress, remark);
    fill(caption, scene.caption);
  }

  const facts = h("div", { class: "table-facts" }, boneyard.element, progress);
  return { parts: [seats.element, facts, board.element, caption], show };
}
