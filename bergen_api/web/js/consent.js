/** On the OAuth page, lets a player who is logged in to the table consent with no password. */

import { currentSession } from "./api/session.js";
import { byId } from "./ui/dom.js";

/** @param {import("./api/session.js").Session | null} session */
function answerAs(session) {
  /** @type {HTMLInputElement} */ (byId("token")).value = session?.token ?? "";
  byId("name").textContent = session?.username ?? "";
  byId("logged-in").hidden = !session;
  for (const input of document.querySelectorAll("label input")) {
    input.toggleAttribute("disabled", Boolean(session));
    input.closest("label")?.toggleAttribute("hidden", Boolean(session));
  }
}

// After a refusal the session may be what was refused, or not the account that they meant.
answerAs(byId("refusal").textContent ? null : currentSession());
byId("switch").addEventListener("click", () => answerAs(null));
