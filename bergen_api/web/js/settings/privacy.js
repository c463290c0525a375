/** Whether others see that the player is online. */

/** @import { Section } from "./section.js" */
import { api } from "../api/client.js";
import { actionTick, tickField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { _ } from "../words.js";
import { sectionCard } from "./section.js";

/** @type {Section} */
export function privacySection(me, signal) {
  const shown = actionTick(me.show_online === true, async (show_online) => {
    await api.updateMe({ show_online }, { signal });
    notify(show_online ? _("Others see when you are online.") : _("You now never appear online."));
  });

  return sectionCard(
    _("Privacy"),
    tickField(_("Show when I am online"), shown),
    h("p", {}, _("Your public matches stay public either way.")),
  );
}
