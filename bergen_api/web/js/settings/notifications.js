/** Being told of a turn while the table is closed. */

/** @import { Section } from "./section.js" */
import { pushButton } from "../push/offer.js";
import { CAN_PUSH } from "../push/subscription.js";
import { h } from "../ui/dom.js";
import { _ } from "../words.js";
import { sectionCard } from "./section.js";

const WHAT = _(
  "This device can tell you of invitations, of a turn that has waited half a minute, and of a long clock that is running out, even while this site is closed.",
);
const WHY_NOT = _(
  "This browser cannot be sent notifications. They need https, and on an iPhone or iPad, this site must first be added to the Home Screen.",
);

/** @type {Section} */
export function notificationsSection() {
  return sectionCard(
    _("Notifications"),
    h("p", {}, CAN_PUSH ? WHAT : WHY_NOT),
    CAN_PUSH && h("div", { class: "buttons" }, pushButton()),
  );
}
