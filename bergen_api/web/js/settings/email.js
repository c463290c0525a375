/** The address to which a link is mailed if the password is lost. */

/** @import { Email } from "bergen-client" */
/** @import { AsyncSection } from "./section.js" */
import { api } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { addressInput } from "../pages/recovery.js";
import { showPage } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { _ } from "../words.js";
import { currentPasswordInput, sectionCard } from "./section.js";

/** @type {AsyncSection} */
export async function emailSection(me, signal) {
  if (me.guest || !ruleBook().features.email) return null;
  const stored = await api.getEmail({}, { signal });
  const email = addressInput({ value: stored.pending ?? stored.email, required: !stored.email });
  const current = currentPasswordInput();

  async function submit() {
    const proof = { current_password: current.value };
    const saved = email.value
      ? await api.setEmail({ ...proof, email: email.value }, { signal })
      : await api.removeEmail(proof, { signal });
    await showPage();
    if (!saved) notify(_("Address removed."));
    else
      notify(saved.pending ? _("Open the link that we have mailed to you.") : _("Address kept."));
  }

  return sectionCard(
    _("E-mail"),
    h("p", {}, standingOf(stored)),
    actionForm(
      _("Save address"),
      submit,
      field(_("E-mail address"), email),
      field(_("Current password"), current),
    ),
  );
}

/** @param {Email} stored */
function standingOf({ email, confirmed, pending }) {
  if (!email)
    return _("An address lets you back in if you lose your password. Nobody else sees it.");
  if (confirmed && pending) {
    return _(
      "{pending} is not confirmed yet. Until you open the link that was mailed to it, {email} stays your address. To keep that one, save it again.",
      { pending, email },
    );
  }
  if (confirmed) return _("Your address is confirmed. To remove it, save an empty one.");
  return _("Your address is not confirmed yet. Open the link that was mailed, or save it again.");
}
