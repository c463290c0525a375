/** Where the player is logged in. */

/** @import { Token } from "../api/schema.js" */
/** @import { Section } from "./section.js" */
import { h } from "../ui/dom.js";
import { day } from "../ui/format.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @type {Section} */
export async function devicesSection(_, signal) {
  return sectionCard("Devices", await removableList("tokens/", device, "None.", signal));
}

/** @param {Token} token */
function device({ id, name, created_at, current }) {
  const label = current ? "This browser" : name || "Unnamed device";
  const since = h("small", { class: "quiet" }, `Logged in on ${day(created_at)}`);
  const removal = { label: "Log out", of: label, path: `tokens/${id}/` };
  return { content: [h("bdi", {}, label), since], removal: current ? undefined : removal };
}
