/** Changing the name and the password. */

/** @import { ChangeAccountRequest } from "bergen-client" */
/** @import { Section } from "./section.js" */
import { api } from "../api/client.js";
import { andBack, showPage } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { _ } from "../words.js";
import { currentPasswordInput, sectionCard } from "./section.js";

/** @type {Section} */
export function nameSection(me, signal) {
  if (me.guest) {
    return sectionCard(
      _("Name"),
      h("p", {}, _("You are playing as a guest. Sign up to choose a name, and keep your matches.")),
      h("a", { class: "button primary", href: andBack("sign-up") }, _("Choose a name")),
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
    change(
      { username: username.value, current_password: current.value },
      _("Name changed."),
      signal,
    );
  return sectionCard(
    _("Name"),
    h(
      "p",
      {},
      _("Your matches and ratings follow you. For 90 days only you can take the old name."),
    ),
    actionForm(
      _("Change name"),
      submit,
      field(_("Username"), username),
      field(_("Current password"), current),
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
      _("Password changed."),
      signal,
    );
  return sectionCard(
    _("Password"),
    h("p", {}, _("A new password logs out every device and app but this one.")),
    actionForm(
      _("Change password"),
      submit,
      field(_("Current password"), current),
      field(_("New password"), password),
    ),
  );
}

/**
 * @param {ChangeAccountRequest} body
 * @param {string} confirmation
 * @param {AbortSignal} signal
 */
async function change(body, confirmation, signal) {
  await api.updateMe(body, { signal });
  await showPage();
  notify(confirmation);
}
