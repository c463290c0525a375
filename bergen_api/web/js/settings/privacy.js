/** Whether others see that the player is online. */

/** @import { Section } from "./section.js" */
import { request } from "../api/http.js";
import { tickField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { notify, report } from "../ui/notices.js";
import { sectionCard } from "./section.js";

/** @type {Section} */
export function privacySection(me, signal) {
  const shown = h("input", { type: "checkbox", checked: me.show_online, onchange: save });

  async function save() {
    const show_online = shown.checked;
    try {
      await request("me/", signal, { method: "PATCH", body: { show_online } });
      notify(show_online ? "Others see when you are online." : "You now never appear online.");
    } catch (error) {
      shown.checked = !show_online;
      report(error);
    }
  }

  return sectionCard(
    "Privacy",
    tickField("Show when I am online", shown),
    h("p", {}, "Your public matches stay public either way."),
  );
}
