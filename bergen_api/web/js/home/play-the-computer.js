/** The shortest ways into a match. */

import { takeSeat } from "../api/seating.js";
import { isMember } from "../api/session.js";
import { actionButton } from "../ui/controls.js";
import { _ } from "../words.js";

/** The visitor's tiles, the computer's, and the draws. The computer never has a choice that matters. */
const LESSON_TILES = "1-4 4-5 5-5 2-4  1-1 1-5 0-2 0-6  2-6 2-3 3-5".split(/ +/);
const SUITS = [0, 1, 2, 3, 4, 5, 6];

/**
 * A signed-up player's match is rated, which rules hints out, so they are offered both kinds.
 * @param {AbortSignal} signal
 */
export function computerButtons(signal) {
  const play = actionButton(
    _("Play the computer"),
    () => takeSeat("createMatch", signal),
    "primary large",
  );
  const practise = () => takeSeat("createMatch", signal, { rated: false });
  if (!isMember()) return [play];
  return [play, actionButton(_("Practise with hints"), practise)];
}

/**
 * It deals the hand that `table/lesson.js` guides the visitor through.
 * @param {AbortSignal} signal
 * @param {string} [look]
 */
export function lessonButton(signal, look) {
  const tiles = SUITS.flatMap((low) => SUITS.slice(low).map((high) => `${low}-${high}`));
  const settings = {
    opponents: [{ kind: "cpu", level: "easy" }],
    rules: { tiles_each: 4, target: 6 },
    deals: [[...new Set([...LESSON_TILES, ...tiles])]],
  };
  const begin = () => takeSeat("createMatch", signal, settings, { lesson: true });
  return actionButton(_("Learn by playing"), begin, look);
}
