/** `#/forgot`, and the pages that mailed links lead to: `#/confirm/CODE` and `#/reset/CODE`. */

import { ApiError, api } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { startSession } from "../api/session.js";
import { addressOf, cardPage } from "../router.js";
import { load, save } from "../storage.js";
import { actionForm, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

const ASK_THE_OPERATOR = "If you have lost your password, ask this site's operator to reset it.";
/** These pages' calls need none, and the one that this browser has may well be revoked. */
const NO_TOKEN = { token: null };
/** A link works for an hour, and its mail may be held up. */
const ONWARD_LIFE_MS = 2 * 60 * 60 * 1000;

/** @type {Map<string, Promise<string | null>>} A code works once, but its page may be drawn again. */
const confirmations = new Map();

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
  return h("a", { href: addressOf("forgot", ...onward) }, "Forgot your password?");
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward The page to go on to, once the new password is set.
 */
export function forgotPage(signal, ...onward) {
  const title = "A lost password";
  if (!ruleBook().features.email) return cardPage(title, h("p", {}, ASK_THE_OPERATOR));
  const email = addressInput({ required: true });
  const outcome = h("p", { role: "status" });

  async function submit() {
    await api.askForPasswordReset({ email: email.value }, { ...NO_TOKEN, signal });
    keepOnward(onward);
    fill(outcome, "If an account has confirmed that address, a link is on its way to it.");
  }

  return cardPage(
    title,
    h("p", {}, "Give the address that you confirmed in Settings. Without one, ask the operator."),
    actionForm("Mail me a link", submit, field("E-mail address", email)),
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
export function resetPage(signal, code = "") {
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "new-password",
  });

  async function submit() {
    const body = { code, password: password.value };
    const data = await api.resetPassword(body, { ...NO_TOKEN, signal }).catch((error) => {
      // The code is in the link, and no field of the form.
      throw error.errors?.code ? new ApiError({ detail: error.message }) : error;
    });
    location.assign(takeOnward());
    startSession(data.token, data.player);
  }

  return cardPage(
    "Choose a new password",
    h("p", {}, "You will be logged in here, and logged out everywhere else."),
    actionForm("Set password", submit, field("New password", password)),
    h("p", { class: "quiet" }, h("a", { href: "#/forgot" }, "Ask for a new link")),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function confirmPage(signal, code = "") {
  const confirmation = confirmations.get(code) ?? confirmAddress(code);
  confirmations.set(code, confirmation);
  const refusal = await confirmation;
  signal.throwIfAborted();
  const settings = h("a", { class: "button", href: "#/settings" }, "Go to Settings");
  if (refusal) return cardPage("This link does not work", h("p", {}, refusal), settings);
  const effect = h("p", {}, "If you lose your password, a link can now be mailed to you.");
  return cardPage("Your address is confirmed", effect, settings);
}

/**
 * @param {string} code
 * @returns {Promise<string | null>} Why the code does not work, or null if it did.
 */
async function confirmAddress(code) {
  try {
    await api.confirmEmail({ code }, NO_TOKEN);
    return null;
  } catch (error) {
    if (error instanceof ApiError && error.code === "invalid") return error.message;
    confirmations.delete(code);
    throw error;
  }
}
