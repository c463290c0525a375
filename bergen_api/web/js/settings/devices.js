/** Where the player is logged in, and which apps they have let in. */

/** @import { Connection, Token } from "../api/schema.js" */
/** @import { AsyncSection } from "./section.js" */
import { h } from "../ui/dom.js";
import { day } from "../ui/format.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @type {AsyncSection} */
export async function devicesSection(_, signal) {
  return sectionCard("Devices", await removableList("tokens/", device, "None.", signal));
}

/** @param {Token} token */
function device({ id, name, created_at, current, app }) {
  if (app) return null;
  const label = current ? "This browser" : name || "Unnamed device";
  const since = h("small", { class: "quiet" }, `Logged in on ${day(created_at)}`);
  const removal = { label: "Log out", of: label, path: `tokens/${id}/` };
  return { content: [h("bdi", {}, label), since], removal: current ? undefined : removal };
}

/** @type {AsyncSection} */
export async function appsSection(_, signal) {
  const none = "None. An app that you sign in to with Bergen is listed here.";
  const apps = await removableList("me/connections/", connection, none, signal);
  return sectionCard("Connected apps", apps);
}

/** @param {Connection} app */
function connection({ client_id, name, scopes, last_used_at }) {
  const reads = scopes.includes("history") ? "Reads your history" : "Knows your name";
  const may = scopes.includes("play") ? "Plays as you" : reads;
  const used = last_used_at ? `last used on ${day(last_used_at)}` : "not used yet";
  return {
    content: [h("bdi", {}, name), h("small", { class: "quiet" }, `${may}, ${used}`)],
    removal: { label: "Disconnect", of: name, path: `me/connections/${client_id}/` },
  };
}
