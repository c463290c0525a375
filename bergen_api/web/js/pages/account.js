/** `#/log-in` and `#/sign-up`. Whatever follows in the address is the page to go on to. */

/** @import { Credentials } from "../api/accounts.js" */
import { logIn, signUp } from "../api/accounts.js";
import { currentSession, lostSession } from "../api/session.js";
import { addressOf, cardPage, navigate } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lostPasswordHelp } from "./recovery.js";

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function logInPage(signal, ...onward) {
  const warning = currentSession()?.guest && "Logging in leaves your guest matches behind. ";
  const remarks = [
    warning || "New here? ",
    h("a", { href: addressOf("sign-up", ...onward) }, "Create an account"),
    h("br"),
    lostPasswordHelp(onward),
  ];
  return cardPage("Log in", logInForm(signal, onward), h("p", { class: "quiet" }, remarks));
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function logInForm(signal, onward) {
  return credentialsForm("Log in", "current-password", (typed) => logIn(typed, signal), onward);
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function signUpPage(signal, ...onward) {
  const kept = currentSession()?.guest ? "You keep the matches you played as a guest. " : "";
  const remarks = [
    `An account gets you a name and a rating. ${kept}`,
    h("a", { href: addressOf("log-in", ...onward) }, "I have an account"),
  ];
  const form = credentialsForm("Sign up", "new-password", (typed) => signUp(typed, signal), onward);
  return cardPage("Sign up", form, h("p", { class: "quiet" }, remarks));
}

/**
 * @param {string} label
 * @param {string} passwordKind
 * @param {(credentials: Credentials) => Promise<void>} send
 * @param {string[]} onward
 */
function credentialsForm(label, passwordKind, send, onward) {
  const lost = lostSession();
  const lostName = lost && !lost.guest && passwordKind === "current-password" ? lost.username : "";
  const username = h("input", {
    name: "username",
    value: lostName,
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });
  const password = h("input", {
    name: "password",
    required: true,
    type: "password",
    autocomplete: passwordKind,
  });

  async function submit() {
    // A guest's own profile moves with their name.
    const [page, name] = onward;
    const toOwnProfile = page === "player" && name === currentSession()?.username;
    await send({ username: username.value.trim(), password: password.value });
    navigate(
      toOwnProfile ? addressOf(page, `${currentSession()?.username}`) : addressOf(...onward),
    );
  }

  return actionForm(label, submit, field("Username", username), field("Password", password));
}
