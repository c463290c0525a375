/** Deleting the account. */

import { giveUpSession } from "../api/accounts.js";
/** @import { Section } from "./section.js" */
import { api } from "../api/client.js";
import { navigate } from "../router.js";
import { actionForm, confirmed, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { currentPasswordInput, sectionCard } from "./section.js";

const CONSEQUENCE =
  "You forfeit your running matches, and your name and imports are erased. " +
  "Your opponents keep their history, with your seat nameless.";

/** @type {Section} */
export function deletionSection(me, signal) {
  const current = me.guest ? null : currentPasswordInput();

  async function submit() {
    if (!(await confirmed("Delete your account?", "Delete", "Keep it", "This cannot be undone."))) {
      return;
    }
    await giveUpSession(() => api.deleteMe({ current_password: current?.value }, { signal }));
    navigate("#/");
  }

  const form = actionForm("Delete account", submit, current && field("Current password", current));
  form.querySelector("button")?.classList.replace("primary", "danger");
  return sectionCard("Delete account", h("p", {}, CONSEQUENCE), form);
}
