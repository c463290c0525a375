/** `#/log-in` and `#/sign-up`. Whatever follows in the address is the page to go on to. */

/** @import { Credentials } from "../api/accounts.js" */
import { logIn, signUp } from "../api/accounts.js";
import { hasCode } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { currentSession, lostSession } from "../api/session.js";
import { bannedCard } from "../people/banned.js";
import { addressOf, cardPage, moveOnTo } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { byId, h } from "../ui/dom.js";
import { _, woven } from "../words.js";
import { lostPasswordHelp } from "./recovery.js";

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function logInPage(signal, ...onward) {
  const warning = currentSession()?.guest && _("Logging in leaves your guest matches behind.");
  const signUpLink = h("a", { href: addressOf("sign-up", ...onward) }, _("Create an account"));
  const remarks = [warning || _("New here?"), " ", signUpLink, h("br"), lostPasswordHelp(onward)];
  return cardPage(_("Log in"), logInForm(signal, onward), h("p", { class: "quiet" }, remarks));
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function logInForm(signal, onward) {
  const lost = lostSession();
  const { fields, typed } = credentialFields(
    lost && !lost.guest ? lost.username : "",
    "current-password",
  );

  async function submit() {
    try {
      await logIn(typed(), signal);
      moveOnTo(addressOf(...onward));
    } catch (error) {
      if (!hasCode(error, "banned")) throw error;
      form.closest("section")?.replaceWith(bannedCard(error.message, typed(), signal));
      byId("page").focus();
    }
  }

  const form = actionForm(_("Log in"), submit, ...fields);
  return form;
}

/**
 * @param {AbortSignal} signal
 * @param {string[]} onward
 */
export function signUpPage(signal, ...onward) {
  const { sign_up, terms_url, privacy_url } = ruleBook().site;
  const guest = currentSession()?.guest ? currentSession() : null;
  const logInLink = h("a", { href: addressOf("log-in", ...onward) }, _("I have an account"));
  if (sign_up === "closed" && !guest) {
    return cardPage(
      _("Sign up"),
      h("p", {}, _("This site takes no new players.")),
      h("p", {}, logInLink),
    );
  }
  const { fields, typed } = credentialFields("", "new-password");
  const [page, subject, , linkedInvite = ""] = onward;
  const invite = h("input", {
    name: "invite",
    value: linkedInvite,
    required: true,
    autocomplete: "off",
  });
  const asksForInvite = sign_up === "invite" && !guest && !linkedInvite;

  async function submit() {
    await signUp(typed(), invite.value, signal);
    // A guest's own profile moves with their name.
    moveOnTo(page === "player" && subject === guest?.username ? "#/me" : addressOf(...onward));
  }

  const gains = [
    _("An account gets you a name and a rating."),
    guest && _("You keep the matches you played as a guest."),
  ];
  return cardPage(
    _("Sign up"),
    actionForm(
      _("Sign up"),
      submit,
      asksForInvite && field(_("A club's invitation link"), invite),
      ...fields,
    ),
    smallPrint(_("By signing up you accept {link}."), _("the terms"), terms_url),
    smallPrint(_("See {link} for what is kept about you."), _("the privacy page"), privacy_url),
    h("p", { class: "quiet" }, gains.filter(Boolean).join(" "), " ", logInLink),
  );
}

/**
 * @param {string} sentence
 * @param {string} label
 * @param {string | null} href
 */
function smallPrint(sentence, label, href) {
  const link = h("a", { href, target: "_blank" }, label);
  return href && h("p", { class: "quiet" }, woven(sentence, { link }));
}

/**
 * @param {string} name
 * @param {string} passwordKind
 */
function credentialFields(name, passwordKind) {
  const username = h("input", {
    name: "username",
    value: name,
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
  return {
    fields: [field(_("Username"), username), field(_("Password"), password)],
    /** @returns {Credentials} */
    typed: () => ({ username: username.value.trim(), password: password.value }),
  };
}
