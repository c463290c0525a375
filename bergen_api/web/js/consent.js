/**
 * The OAuth page. Whoever is logged in to the table consents with no password, and anyone else
 * can first use the table's own account pages, which are shown here and lead back to the question.
 */

/** @import { Session } from "./api/session.js" */
/** @import { Page } from "./router.js" */
import { ensurePlayer } from "./api/accounts.js";
import { api, BEYOND_THE_PAGE } from "./api/client.js";
import { loadRuleBook } from "./api/rule-book.js";
import { currentSession, isMember, onSessionChange, refreshSession } from "./api/session.js";
import { signUpPage } from "./pages/account.js";
import { forgotPage } from "./pages/recovery.js";
import { navigate, setTitle, startRouter } from "./router.js";
import { showLanguageChoice } from "./shell/language.js";
import { actionButton } from "./ui/controls.js";
import { byId, fill, h } from "./ui/dom.js";
import { report } from "./ui/notices.js";
import { _, woven } from "./words.js";

// Found now, since the question is out of the document while another page is on show.
const question = byId("card");
const form = /** @type {HTMLFormElement} */ (byId("answer"));
const token = /** @type {HTMLInputElement} */ (byId("token"));
const name = byId("name");
const loggedIn = byId("logged-in");
const refusal = byId("refusal");
const guestButton = actionButton(_("Go on as a guest"), goOnAsGuest);

/** @param {Session | null} session */
function answerAs(session) {
  token.value = session?.token ?? "";
  const username = h("strong", {}, h("bdi", {}, session?.username));
  fill(name, woven(_("You are logged in as {name}."), { name: username }));
  loggedIn.hidden = !session;
  if (session) refusal.replaceChildren();
  for (const part of form.querySelectorAll(".logged-out")) {
    part.toggleAttribute("hidden", Boolean(session));
    part.querySelector("input")?.toggleAttribute("disabled", Boolean(session));
  }
  // A new guest would log the member out of the table.
  guestButton.hidden = isMember() || byId("newcomers").dataset.signUp !== "open";
}

async function goOnAsGuest() {
  await ensurePlayer(BEYOND_THE_PAGE);
  answerAs(currentSession());
  navigate("#/");
}

function questionPage() {
  setTitle(_("Sign in to an app"));
  return question;
}

/**
 * @param {Page} page
 * @returns {Page}
 */
function withWayBack(page) {
  return async (signal) => {
    await loadRuleBook();
    const card = await page(signal);
    card.appendChild(
      h("p", { class: "quiet" }, h("a", { href: "#/" }, _("Back to the app’s request"))),
    );
    return card;
  };
}

// The answer's redirect would hand any hash on to the app.
form.action = location.pathname + location.search;
// Whatever the link's hash, the first thing to be seen is which app is asking.
history.replaceState(null, "", form.action);

byId("newcomers").append(guestButton);
byId("switch").addEventListener("click", () => answerAs(null));
// After a refusal the session may be what was refused, or not the account that they meant.
answerAs(refusal.textContent ? null : currentSession());
onSessionChange((inAnotherTab) => {
  answerAs(currentSession());
  // A mailed link opens in a new tab, but the app may know its answer only in this one.
  if (inAnotherTab && currentSession()) navigate("#/");
});
startRouter({
  "": questionPage,
  "log-in": () => {
    answerAs(null);
    return questionPage();
  },
  "sign-up": withWayBack(signUpPage),
  forgot: withWayBack(forgotPage),
});
// A token that has been revoked ends the session here, before anyone answers with it.
if (currentSession())
  api
    .getMe()
    .then(refreshSession)
    .catch((error) => currentSession() && report(error));
loadRuleBook().then(showLanguageChoice);
