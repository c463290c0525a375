/** The address to which a link is mailed if the password is lost. */

/** @import { Email } from "../api/schema.js" */
/** @import { AsyncSection } from "./section.js" */
import { get, request } from "../api/http.js";
import { ruleBook } from "../api/rule-book.js";
import { addressInput } from "../pages/recovery.js";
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
  const email = addressInput({ value: stored.pending ?? stored.email, required: !stored.email });
  const current = currentPasswordInput();

  async function submit() {
    const body = { current_password: current.value, ...(email.value && { email: email.value }) };
    const method = email.value ? "PUT" : "DELETE";
    const { data } = await request("me/email/", signal, { method, body });
    await showPage();
    if (!email.value) notify("Address removed.");
    else notify(data.pending ? "Open the link that we have mailed to you." : "Address kept.");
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
function standingOf({ email, confirmed, pending }) {
  if (!email) return "An address lets you back in if you lose your password. Nobody else sees it.";
  if (confirmed && pending) {
    return (
      `${pending} is not confirmed yet. Until you open the link that was mailed to it, ` +
      `${email} stays your address. To keep that one, save it again.`
    );
  }
  if (confirmed) return "Your address is confirmed. To remove it, save an empty one.";
  return "Your address is not confirmed yet. Open the link that was mailed, or save it again.";
}
