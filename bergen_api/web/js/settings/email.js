/** The address to which a link is mailed if the password is lost. */

/** @import { Email } from "../api/schema.js" */
/** @import { AsyncSection } from "./section.js" */
import { get, request } from "../api/http.js";
import { ruleBook } from "../api/rule-book.js";
import { showPage } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { currentPasswordInput, sectionCard } from "./section.js";

/** @type {AsyncSection} */
export async function emailSection(me, signal) {
  if (me.guest || !ruleBook().features.email) return null;
  /** @type {Email} */
  const stored = await get("me/email/", signal);
  const email = h("input", {
    name: "email",
    type: "email",
    value: stored.email,
    required: !stored.email,
    autocomplete: "email",
  });
  const current = currentPasswordInput();

  async function submit() {
    const body = { current_password: current.value, ...(email.value && { email: email.value }) };
    await request("me/email/", signal, { method: email.value ? "PUT" : "DELETE", body });
    await showPage();
    notify(email.value ? "Open the link that we have mailed to you." : "Address removed.");
  }

  return sectionCard(
    "E-mail",
    h("p", {}, standingOf(stored)),
    actionForm(
      "Save address",
      submit,
      field("E-mail address", email),
      field("Current password", current),
    ),
  );
}

/** @param {Email} stored */
function standingOf({ email, confirmed }) {
  if (!email) return "An address lets you back in if you lose your password. Nobody else sees it.";
  if (confirmed) return "Your address is confirmed. To remove it, save an empty one.";
  return "Your address is not confirmed yet. Open the link that was mailed, or save it again.";
}
