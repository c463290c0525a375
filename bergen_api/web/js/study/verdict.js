/** What is said of the answer to a puzzle. */

/** @import { Advice, PuzzleVerdict } from "bergen-client" */
import { count } from "../ui/format.js";
import { placement } from "../ui/narration.js";

/** @type {Record<Advice, string>} */
const ADVICE = {
  take_the_points: "Take the points: it scores more, here and now.",
  count_the_suits: "Count the suits: it leaves ends that you can follow and few unseen tiles can.",
  set_up_a_header: "Set up a header: it leaves ends that only a tile of your own can join.",
  keep_a_double_for_its_triple:
    "Keep a double for its triple: with another tile of its suit, it can score 3 later.",
  do_not_feed_a_header: "Do not feed a header: the next player is less likely to join these ends.",
  shed_doubles_before_a_block:
    "Shed doubles before a block: they are hard to play as the boneyard runs out.",
};
const NO_ADVICE = "No one piece of the usual advice explains it, but it wins more often.";

/** @param {PuzzleVerdict} verdict */
export function verdictHeading({ correct, loss }) {
  if (!correct) return "Not this time";
  return loss === 0 ? "That is the best move" : "Good enough";
}

/** @param {PuzzleVerdict} verdict */
export function reasoning({ loss, moves, advice }) {
  const gain = Math.round(loss * 100);
  const margin = gain > 0 ? `, which wins ${count(gain, "more match", "more matches")} in 100` : "";
  const best = loss > 0 ? `Best is ${placement(moves[0])}${margin}. ` : "";
  return `${best}${advice ? ADVICE[advice] : NO_ADVICE}`;
}
