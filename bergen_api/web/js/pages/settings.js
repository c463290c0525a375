/** `#/settings`: all that a player can change about their account, a section at a time. */

/** @import { Section } from "../settings/section.js" */
import { api } from "../api/client.js";
import { refreshSession } from "../api/session.js";
import { setTitle } from "../router.js";
import { blocksSection } from "../settings/blocks.js";
import { nameSection, passwordSection } from "../settings/credentials.js";
import { deletionSection } from "../settings/deletion.js";
import { appsSection, devicesSection, logOutButton } from "../settings/devices.js";
import { emailSection } from "../settings/email.js";
import { exportSection } from "../settings/export.js";
import { importSection } from "../settings/import.js";
import { notificationsSection } from "../settings/notifications.js";
import { privacySection } from "../settings/privacy.js";
import { h } from "../ui/dom.js";
import { _ } from "../words.js";

/** @type {Section[]} In the order shown. */
const SECTIONS = [
  nameSection,
  passwordSection,
  emailSection,
  notificationsSection,
  devicesSection,
  appsSection,
  privacySection,
  blocksSection,
  exportSection,
  importSection,
  deletionSection,
];

/** @param {AbortSignal} signal */
export async function settingsPage(signal) {
  const me = await api.getMe({}, { signal });
  refreshSession(me);
  const sections = await Promise.all(SECTIONS.map((section) => section(me, signal)));
  setTitle(_("Settings"));
  return h(
    "div",
    { class: "page reading settings" },
    h(
      "header",
      { class: "page-heading" },
      h("h1", {}, _("Settings")),
      !me.guest && logOutButton(signal),
    ),
    h("div", { class: "cards" }, sections),
  );
}
