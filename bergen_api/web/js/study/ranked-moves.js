/** Every move of a position, best first, with its chance of winning. */

/** @import { RankedMove, ReviewedMove } from "bergen-client" */
import { h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { moveName, placement } from "../ui/narration.js";
import { _ } from "../words.js";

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
      isBest && _("best"),
      isChosen && chosenLabel,
    ];
    const item = h(
      "li",
      { class: isChosen && "chosen" },
      h("span", {}, move.tile ? placement(move) : moveName(move.type)),
      h("small", {}, remarks.filter(Boolean).join(", ")),
      // Whole percents would show many a better move as an equal one.
      h("b", {}, percent(move.win_chance, 1)),
    );
    item.style.setProperty("--chance", `${move.win_chance}`);
    return item;
  });
  return h(
    "ol",
    { class: "ranked-moves", "aria-label": _("Chance of winning after each move") },
    items,
  );
}
