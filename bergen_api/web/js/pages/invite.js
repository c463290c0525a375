/** `#/invite/NAME`: setting up a match against one player. */

import { newMatchForm } from "../home/new-match.js";
import { cardPage } from "../router.js";
import { _ } from "../words.js";

/**
 * @param {AbortSignal} signal
 * @param {string} [username]
 */
export function invitePage(signal, username = "") {
  return cardPage(_("Set up a match"), newMatchForm(signal, username));
}
