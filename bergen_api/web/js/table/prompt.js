/** The line above the rack, which says what the viewer is to do. */

/** @import { Match } from "bergen-client" */
/** @import { Position } from "./position.js" */
/** @import { Turn } from "./turn.js" */
import { count, percent } from "../ui/format.js";
import { openingRule, placement } from "../ui/narration.js";

/**
 * @param {Match} match
 * @param {Position} position
 * @param {Turn} turn
 * @returns {string | null} Null off turn.
 */
export function turnPrompt(match, { boneyard, forcedLead }, turn) {
  const { moves, advice, picked } = turn;
  const [move] = moves;
  if (turn.isSlowToSend) return "Sending your move…";
  if (!move) return null;
  if (advice) {
    const best = picked ? "Best for this tile" : "Best";
    return `${best}: ${placement(advice)}, with a ${percent(advice.win_chance)} chance to win.`;
  }
  if (picked) return move.end ? `Choose an end for ${picked}.` : `Lay ${picked} on the table.`;
  if (move.type === "draw") return "Nothing fits. Draw from the boneyard.";
  if (move.type === "pass") return `Nothing fits, and ${whyNoDraw(boneyard)}. Pass.`;
  if (move.end) return "Your turn.";
  return forcedLead ? `Your lead. ${openingRule(match)}` : "Your lead. You won the last hand.";
}

/** @param {number} boneyard */
function whyNoDraw(boneyard) {
  if (boneyard === 0) return "the boneyard is empty";
  return `the rules keep the last ${count(boneyard, "tile")} back`;
}
