/** `#/delete-account`, which apps link to. Settings has the same form. */

/** @import { Player } from "bergen-client" */
import { api } from "../api/client.js";
import { giveUpSession } from "../api/live.js";
import { currentSession } from "../api/session.js";
import { confirmDeletion, deletedPage } from "../people/leaving.js";
import { addressOf, andBack, cardPage, navigate } from "../router.js";
import { currentPasswordInput } from "../settings/section.js";
import { actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../words.js";
import { logInForm } from "./account.js";
import { lostPasswordHelp } from "./recovery.js";

const HERE = "delete-account";
const TITLE = _("Delete your account");
const CONSEQUENCE = _(
  "You forfeit your running matches, and your name and imports are erased. Your opponents keep their history, with your seat nameless.",
);

/** Not in the address, which would tell anyone who opened it that their account was gone. */
let hasJustDeleted = false;

/** @param {AbortSignal} signal */
export async function deleteAccountPage(signal) {
  if (hasJustDeleted) {
    hasJustDeleted = false;
    return deletedPage();
  }
  const help = h("p", { class: "quiet" }, lostPasswordHelp([HERE]));
  if (!currentSession()) {
    const advice = _("First log in to the account that you want to delete.");
    return cardPage(TITLE, h("p", {}, advice), logInForm(signal, [HERE]), help);
  }
  const me = await api.getMe({}, { signal });
  return cardPage(
    TITLE,
    h("p", {}, _("You are logged in as {name}.", { name: me.username })),
    ...deletionParts(me),
    h("p", { class: "quiet" }, h("a", { href: andBack("log-in") }, _("Use another account"))),
    !me.guest && help,
  );
}

/**
 * What deleting does, and the form that does it.
 * @param {Player} me
 */
export function deletionParts(me) {
  const current = me.guest ? null : currentPasswordInput();

  async function submit() {
    if (!(await confirmDeletion())) return;
    // With no signal: another tab may hear of it first, end the session, and so end this page.
    await giveUpSession(() => api.deleteMe({ current_password: current?.value }));
    hasJustDeleted = true;
    navigate(addressOf(HERE));
  }

  const form = actionForm(
    _("Delete account"),
    submit,
    current && field(_("Current password"), current),
  );
  form.querySelector("button")?.classList.replace("primary", "danger");
  return [h("p", {}, CONSEQUENCE), form];
}
