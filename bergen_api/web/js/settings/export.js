/** Taking the player's data away. */

/** @import { Player } from "bergen-client" */
/** @import { Section } from "./section.js" */
import { ApiError, api } from "../api/client.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/save-file.js";
import { _ } from "../words.js";
import { sectionCard } from "./section.js";

/** @typedef {(read: (token?: string) => Promise<Blob>) => Promise<Blob>} WithToken */

const PATIENCE_MS = 600_000;

/** @type {Section} */
export function exportSection(_me, signal) {
  return sectionCard(
    _("Export"),
    h("p", {}, _("Download what is stored about you, or your matches as portable records.")),
    exportButtons((read) => read(), signal),
  );
}

/**
 * @param {WithToken} withToken
 * @param {AbortSignal} signal
 */
export function exportButtons(withToken, signal) {
  const options = { signal, patience: PATIENCE_MS, retryFor: 0 };

  /** @param {string} [token] */
  async function account(token) {
    return new Blob([JSON.stringify(await api.exportMe({}, { ...options, token }))]);
  }

  /**
   * @param {string | undefined} token
   * @param {true} [imported]
   */
  async function records(token, imported) {
    // An operator may have renamed them, and a banned player's token can ask only this.
    const player = token
      ? (await api.exportMe({}, { ...options, token })).player
      : await api.getMe({}, options);
    const { username } = /** @type {Player} */ (player);
    const file = await api.exportRecords({ username, imported }, { ...options, token });
    return file.blob().catch(() => {
      signal.throwIfAborted();
      throw new ApiError();
    });
  }

  /** @type {[label: string, read: (token?: string) => Promise<Blob>, file: string][]} */
  const files = [
    [_("Account"), account, "bergen-account.json"],
    [_("Matches"), (token) => records(token), "bergen-matches.ndjson"],
    [_("Imports"), (token) => records(token, true), "bergen-imports.ndjson"],
  ];
  const buttons = files.map(([label, read, file]) =>
    actionButton(label, async () => saveFile(await withToken(read), file)),
  );
  return h("div", { class: "buttons" }, buttons);
}
