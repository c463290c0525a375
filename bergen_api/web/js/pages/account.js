/** `#/log-in` and `#/sign-up`. Whatever follows in the address is the page to go on to. */

/** @import { Credentials } from "../api/accounts.js" */
import { logIn, signUp } from "../api/accounts.js";
import { currentSession } from "../api/session.js";
import { navigate, setTitle } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function logInPage(signal, ...onward) {
  const warning = currentSession()?.guest && "Logging in leaves your guest matches behind. ";
  return accountCard(
    "Log in",
    [
      warning || "New here? ",
      h("a", { href: ["#/sign-up", ...onward].join("/") }, "Create an account"),
    ],
    "current-password",
    (credentials) => logIn(credentials, signal),
    onward,
  );
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function signUpPage(signal, ...onward) {
  const kept = currentSession()?.guest ? "You keep the matches you played as a guest. " : "";
  return accountCard(
    "Sign up",
    [
      `An account gets you a name and a rating. ${kept}No email is asked for, so a lost password cannot be reset. `,
      h("a", { href: ["#/log-in", ...onward].join("/") }, "I have an account"),
    ],
    "new-password",
    (credentials) => signUp(credentials, signal),
    onward,
  );
}

/**
 * @param {string} title
 * @param {(Node | string)[]} remarks
 * @param {string} passwordKind
 * @param {(credentials: Credentials) => Promise<void>} send
 * @param {string[]} onward
 */
function accountCard(title, remarks, passwordKind, send, onward) {
  const username = h("input", { required: true, autocomplete: "username", autocapitalize: "none" });
  const password = h("input", { required: true, type: "password", autocomplete: passwordKind });

  async function submit() {
    await send({ username: username.value.trim(), password: password.value });
    navigate(`#/${onward.join("/")}`);
  }

  setTitle(title);
  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, title),
    actionForm(title, submit, field("Username", username), field("Password", password)),
    h("p", { class: "quiet" }, remarks),
  );
}
