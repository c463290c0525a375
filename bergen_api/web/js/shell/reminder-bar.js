/** The bar under the masthead, and the tab's title, which carry the most pressing reminder. */

import { onAgenda } from "../api/agenda.js";
/** @import { Reminder } from "./reminders.js" */
import { api, BEYOND_THE_PAGE } from "../api/client.js";
import { onAddressChange, setTitleReminder } from "../router.js";
import { CROSS, iconButton } from "../ui/controls.js";
import { byId, every, fill, fillOnChange, h } from "../ui/dom.js";
import { countdown } from "../ui/format.js";
import { nudge } from "../ui/sounds.js";
import { _ } from "../words.js";
import { reminders } from "./reminders.js";

const dismissed = new Set();
const announced = new Set();
// A timer is not read out as it changes, though the rest of the bar is.
const timeLeft = h("b", { role: "timer", "aria-live": "off" });

export function startReminderBar() {
  onAgenda(show, BEYOND_THE_PAGE);
  onAddressChange(show);
  every(500, show, BEYOND_THE_PAGE);
}

function show() {
  const reminder = reminders().find(({ key }) => !dismissed.has(key));
  fill(timeLeft, reminder?.deadline && countdown(api.clock.secondsUntil(reminder.deadline)));
  setTitleReminder(reminder?.headline ?? "");
  fillOnChange(byId("reminder"), reminder ?? null, () => reminder && bar(reminder));
}

/** @param {Reminder} reminder */
function bar({ key, headline, detail, link, pressing, onDismiss }) {
  function dismiss() {
    if (onDismiss) onDismiss();
    else dismissed.add(key);
    show();
  }
  if (pressing && !announced.has(key)) nudge();
  announced.add(key);
  return h(
    "div",
    { class: pressing ? "pressing" : "" },
    h("p", {}, h("b", {}, headline), " ", h("span", {}, detail)),
    timeLeft,
    link && h("a", { href: link.href }, link.label),
    iconButton(_("Dismiss"), CROSS, dismiss),
  );
}
