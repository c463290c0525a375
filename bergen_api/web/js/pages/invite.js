/** `#/invite/NAME`: setting up a match against one player. */

import { get } from "../api/http.js";
import { newMatchForm } from "../home/new-match.js";
import { setTitle } from "../router.js";
import { h } from "../ui/dom.js";

/**
 * @param {AbortSignal} signal
 * @param {string} [username]
 */
export async function invitePage(signal, username = "") {
  const form = newMatchForm(await get("rules/", signal), signal, username);
  setTitle("Set up a match");
  return h("section", { class: "card narrow" }, h("h1", {}, "Set up a match"), form);
}
