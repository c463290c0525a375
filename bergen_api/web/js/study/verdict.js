/** What is said and shown of the answer to a puzzle. */

/** @import { LegalMove, PuzzleVerdict, RankedMove } from "bergen-client" */
/** @import { Lie } from "../board/board.js" */
import { Board } from "../board/board.js";
import { extended } from "../table/position.js";
import { h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { placement } from "../ui/narration.js";
import { _, filledIn } from "../words.js";

const NO_REASON = _("No one piece of the usual advice explains the best move.");

/** @param {PuzzleVerdict} verdict */
export function verdictHeading({ correct, loss }) {
  if (!correct) return _("Not this time");
  return loss === 0 ? _("That is the best move") : _("Good enough");
}

/** @param {PuzzleVerdict} verdict */
export function reasoning({ reason }) {
  return reason ?? NO_REASON;
}

/**
 * The line with the answer laid on it, and again with the best move if that is another.
 * @param {Lie} lie
 * @param {LegalMove} answer
 * @param {PuzzleVerdict} verdict
 * @param {AbortSignal} signal
 */
export function answerLines({ line, leadIndex }, answer, { moves, loss }, signal) {
  const yours = moves.find(({ tile, end }) => tile === answer.tile && end === answer.end);
  /** @type {[RankedMove | undefined, string][]} */
  const shown = [
    [yours, _("Yours: {move}, {chance} to win")],
    [loss > 0 ? moves[0] : undefined, _("Best: {move}, {chance} to win")],
  ];
  return shown.map(([move, caption]) => {
    if (!move?.tile) return null;
    const { tile, end, win_chance } = move;
    const board = new Board(signal);
    const shift = end === "left" ? 1 : 0;
    board.show({ line: extended(line, { tile, end }), leadIndex: leadIndex + shift, newest: tile });
    const text = filledIn(caption, { move: placement(move), chance: percent(win_chance, 1) });
    return h("figure", {}, h("figcaption", {}, text), board.element);
  });
}
