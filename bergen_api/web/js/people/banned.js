/** What is left to a banned player who has given their password: to take their data, and to leave. */

import { api } from "../api/client.js";
import { forgetLostSession } from "../api/session.js";
import { cardPage } from "../router.js";
import { exportButtons } from "../settings/export.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
/** @import { Credentials } from "../api/accounts.js" */
import { _ } from "../words.js";
import { confirmDeletion, deletedPage } from "./leaving.js";

/**
 * @param {string} explanation The service's own, with the site's contact.
 * @param {Credentials} credentials
 * @param {AbortSignal} signal
 */
export function bannedCard(explanation, credentials, signal) {
  /**
   * Its token is no session, and lasts only for the one step.
   * @template Result
   * @param {(token: string) => Promise<Result>} step
   */
  async function withToken(step) {
    const { token } = await api.logIn({ ...credentials, scopes: ["account"] }, { token: null });
    try {
      return await step(token);
    } finally {
      api.logOut({}, { token }).catch(() => {});
    }
  }

  async function remove() {
    if (!(await confirmDeletion())) return;
    const { token } = await api.logIn({ ...credentials, scopes: ["account"] }, { token: null });
    await api.deleteMe({ current_password: credentials.password }, { token });
    forgetLostSession();
    card.replaceWith(deletedPage());
  }

  const card = cardPage(
    _("Your account has been banned"),
    h("p", {}, explanation),
    h("h2", {}, _("Export")),
    exportButtons(withToken, signal),
    actionButton(_("Delete account"), remove, "danger"),
  );
  return card;
}
