/** The line above the rack, which says what the viewer is to do. */

/** @import { Match } from "bergen-client" */
/** @import { Position } from "./position.js" */
/** @import { Turn } from "./turn.js" */
import { percent } from "../ui/format.js";
import { openingRule, placement } from "../ui/narration.js";
import { _, ngettext } from "../words.js";
import { lessonAdvice } from "./lesson.js";

/**
 * @param {Match} match
 * @param {Position} position
 * @param {Turn} turn
 * @returns {string | null} Null off turn.
 */
export function turnPrompt(match, { boneyard, forcedLead }, turn) {
  const { moves, advice, picked } = turn;
  const [move] = moves;
  if (turn.isSlowToSend) return _("Sending your move…");
  if (!move) return null;
  const lesson = lessonAdvice(match);
  if (lesson) return lesson;
  if (advice) {
    const values = { move: placement(advice), chance: percent(advice.win_chance) };
    return picked
      ? _("Best for this tile: {move}, with a {chance} chance to win.", values)
      : _("Best: {move}, with a {chance} chance to win.", values);
  }
  if (picked && move.end) return _("Choose an end for {tile}.", { tile: picked });
  if (picked) return _("Lay {tile} on the table.", { tile: picked });
  if (move.type === "draw") return _("Nothing fits. Draw from the boneyard.");
  if (move.type === "pass") return whyToPass(boneyard);
  if (move.end) return _("Your turn.");
  return [_("Your lead."), forcedLead ? openingRule(match) : _("You won the last hand.")].join(" ");
}

/** @param {number} boneyard */
function whyToPass(boneyard) {
  if (boneyard === 0) return _("Nothing fits, and the boneyard is empty. Pass.");
  return ngettext(
    "Nothing fits, and the rules keep the last {count} tile back. Pass.",
    "Nothing fits, and the rules keep the last {count} tiles back. Pass.",
    boneyard,
  );
}
