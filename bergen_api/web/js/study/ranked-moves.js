/** Every move of a position, best first, with its chance of winning. */

/** @import { RankedMove, ReviewedMove } from "bergen-client" */
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { placement } from "../ui/narration.js";

/**
 * @param {RankedMove[]} moves
 * @param {ReviewedMove} chosen
 * @param {string} chosenLabel
 */
export function rankedMoves(moves, chosen, chosenLabel) {
  const items = moves.map((move) => {
    const isBest = moves.length > 1 && move.win_chance === moves[0].win_chance;
    const isChosen = move.tile === chosen.tile && move.end === chosen.end;
    const remarks = [
      move.points > 0 && `+${move.points}`,
      isBest && "best",
      isChosen && chosenLabel,
    ];
    const item = h(
      "li",
      { class: isChosen && "chosen" },
      h("span", {}, move.tile ? placement(move) : capitalised(move.type)),
      h("small", {}, remarks.filter(Boolean).join(", ")),
      // Whole percents would show many a better move as an equal one.
      h("b", {}, `${(move.win_chance * 100).toFixed(1)}%`),
    );
    item.style.setProperty("--chance", `${move.win_chance}`);
    return item;
  });
  return h(
    "ol",
    { class: "ranked-moves", "aria-label": "Chance of winning after each move" },
    items,
  );
}
