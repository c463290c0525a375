/** Changing the name and the password. */

/** @import { ChangeAccountRequest } from "bergen-client" */
/** @import { Section } from "./section.js" */
import { api } from "../api/client.js";
import { currentSession, startSession } from "../api/session.js";
import { andBack, showPage } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { currentPasswordInput, sectionCard } from "./section.js";

/** @type {Section} */
export function nameSection(me, signal) {
  if (me.guest) {
    return sectionCard(
      "Name",
      h("p", {}, "You are playing as a guest. Sign up to choose a name, and keep your matches."),
      h("a", { class: "button primary", href: andBack("sign-up") }, "Choose a name"),
    );
  }
  const username = h("input", {
    name: "username",
    value: me.username,
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });
  const current = currentPasswordInput();
  const submit = () =>
    change({ username: username.value, current_password: current.value }, "Name changed.", signal);
  return sectionCard(
    "Name",
    h("p", {}, "Your matches and ratings follow you. For 90 days only you can take the old name."),
    actionForm(
      "Change name",
      submit,
      field("Username", username),
      field("Current password", current),
    ),
  );
}

/** @type {Section} */
export function passwordSection(me, signal) {
  if (me.guest) return null;
  const current = currentPasswordInput();
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "new-password",
  });
  const submit = () =>
    change(
      { password: password.value, current_password: current.value },
      "Password changed.",
      signal,
    );
  return sectionCard(
    "Password",
    h("p", {}, "A new password logs out every device and app but this one."),
    actionForm(
      "Change password",
      submit,
      field("Current password", current),
      field("New password", password),
    ),
  );
}

/**
 * @param {ChangeAccountRequest} body
 * @param {string} confirmation
 * @param {AbortSignal} signal
 */
async function change(body, confirmation, signal) {
  const me = await api.updateMe(body, { signal });
  const session = currentSession();
  if (session) startSession(session.token, me);
  await showPage();
  notify(confirmation);
}
