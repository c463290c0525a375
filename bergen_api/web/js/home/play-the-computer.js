/** The shortest way into a match. */

import { takeSeat } from "../api/seating.js";
import { isMember } from "../api/session.js";
import { actionButton } from "../ui/controls.js";

/**
 * A signed-up player's match is rated, which rules hints out, so they are offered both kinds.
 * @param {AbortSignal} signal
 */
export function computerButtons(signal) {
  const play = actionButton(
    "Play the computer",
    () => takeSeat("createMatch", signal),
    "primary large",
  );
  const practise = () => takeSeat("createMatch", signal, { rated: false });
  if (!isMember()) return [play];
  return [play, actionButton("Practise with hints", practise)];
}
