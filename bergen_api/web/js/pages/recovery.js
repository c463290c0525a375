/** `#/forgot`, and the pages that mailed links lead to: `#/confirm/CODE` and `#/reset/CODE`. */

import { DEVICE } from "../api/accounts.js";
import { api, hasCode } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { startSession } from "../api/session.js";
import { addressOf, cardPage, deadEnd } from "../router.js";
import { load, save } from "../storage.js";
import { actionForm, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { Refusal } from "../ui/notices.js";
import { _ } from "../words.js";

const ASK_THE_OPERATOR = _("If you have lost your password, ask this site's operator to reset it.");
/** These pages' calls need none, and the one that this browser has may well be revoked. */
const NO_TOKEN = { token: null };
/** A link works for an hour, and its mail may be held up. */
const ONWARD_LIFE_MS = 2 * 60 * 60 * 1000;

/**
 * Not of type "email", for which a browser refuses or respells addresses that the service reads.
 * @param {{ required: boolean, value?: string | null }} state
 */
export function addressInput(state) {
  const typing = { inputmode: "email", autocomplete: "email", autocapitalize: "none" };
  return h("input", { name: "email", ...typing, ...state });
}

/**
 * For the page where a player logs in.
 * @param {string[]} onward
 */
export function lostPasswordHelp(onward) {
  if (!ruleBook().features.email) return ASK_THE_OPERATOR;
  return h("a", { href: addressOf("forgot", ...onward) }, _("Forgot your password?"));
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward The page to go on to, once the new password is set.
 */
export function forgotPage(signal, ...onward) {
  const title = _("A lost password");
  if (!ruleBook().features.email) return cardPage(title, h("p", {}, ASK_THE_OPERATOR));
  const email = addressInput({ required: true });
  const outcome = h("p", { role: "status" });

  async function submit() {
    await api.askForPasswordReset({ email: email.value }, { ...NO_TOKEN, signal });
    keepOnward(onward);
    fill(outcome, _("If an account has confirmed that address, a link is on its way to it."));
  }

  return cardPage(
    title,
    h(
      "p",
      {},
      _("Give the address that you confirmed in Settings. Without one, ask the operator."),
    ),
    actionForm(_("Mail me a link"), submit, field(_("E-mail address"), email)),
    outcome,
  );
}

/**
 * In the browser and not in the link, or a stranger could have a mail lead to their app's request.
 * @param {string[]} onward
 */
function keepOnward(onward) {
  const address = new URL(addressOf(...onward), location.href).href;
  save("afterReset", { address, until: Date.now() + ONWARD_LIFE_MS });
}

/** @returns {string} Where the visitor was going when they asked for the link. */
function takeOnward() {
  const kept = load("afterReset");
  save("afterReset", null);
  return kept?.until > Date.now() ? kept.address : "#/";
}

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function resetPage(signal, code = "") {
  const newLink = h("a", { class: "button", href: "#/forgot" }, _("Ask for a new link"));
  const link = await api.lookUpMailedLink({ code }, { ...NO_TOKEN, signal }).catch(asRefusal);
  if (link instanceof Refusal) return deadEnd(_("This link does not work"), link.message, newLink);
  // So that a password manager knows whose the new password is.
  const username = h("input", { value: link.username, autocomplete: "username", readonly: true });
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "new-password",
  });

  async function submit() {
    const body = { code, password: password.value, device: DEVICE };
    const { token, player } = await api.resetPassword(body, { ...NO_TOKEN, signal });
    location.replace(takeOnward());
    startSession(token, player);
  }

  return cardPage(
    _("Choose a new password"),
    h(
      "p",
      {},
      _("You will be logged in here as {name}, and logged out everywhere else.", {
        name: link.username,
      }),
    ),
    actionForm(
      _("Set password"),
      submit,
      field(_("Username"), username),
      field(_("New password"), password),
    ),
    h("p", { class: "quiet" }, h("a", { href: "#/forgot" }, _("Ask for a new link"))),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function confirmPage(signal, code = "") {
  const settings = h("a", { class: "button", href: "#/settings" }, _("Go to Settings"));
  const lookUp = () => api.lookUpMailedLink({ code }, { ...NO_TOKEN, signal }).catch(asRefusal);
  let link = await lookUp();
  if (!(link instanceof Refusal || link.used)) {
    const outcome = await api.confirmEmail({ code }, NO_TOKEN).catch(asRefusal);
    // Another tab may have been first.
    link = await lookUp();
    if (outcome instanceof Refusal && !(link instanceof Refusal || link.used)) link = outcome;
  }
  if (link instanceof Refusal)
    return cardPage(_("This link does not work"), h("p", {}, link.message), settings);
  const effect = _("If you lose the password of {name}, a link can now be mailed to you.", {
    name: link.username,
  });
  return cardPage(_("Your address is confirmed"), h("p", {}, effect), settings);
}

/** @param {unknown} error */
function asRefusal(error) {
  if (hasCode(error, "invalid")) return new Refusal(error.message);
  throw error;
}
