/** `#/invite/NAME`: setting up a match against one player. */

import { newMatchForm } from "../home/new-match.js";
import { setTitle } from "../router.js";
import { h } from "../ui/dom.js";

/**
 * @param {AbortSignal} signal
 * @param {string} [username]
 */
export function invitePage(signal, username = "") {
  const form = newMatchForm(signal, username);
  setTitle("Set up a match");
  return h("section", { class: "card narrow" }, h("h1", {}, "Set up a match"), form);
}
