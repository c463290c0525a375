/** Where the player is logged in, and which apps they have let in. */

/** @import { Connection, Token } from "bergen-client" */
/** @import { AsyncSection } from "./section.js" */
import { api } from "../api/client.js";
import { h } from "../ui/dom.js";
import { day } from "../ui/format.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @type {AsyncSection} */
export async function devicesSection(_, signal) {
  const tokens = api.listTokens({}, { signal });
  return sectionCard("Devices", await removableList(tokens, device, "None.", signal));
}

/**
 * @param {Token} token
 * @param {AbortSignal} signal
 */
function device({ id, name, created_at, current, app }, signal) {
  if (app) return null;
  const label = current ? "This browser" : name || "Unnamed device";
  const since = h("small", { class: "quiet" }, `Logged in on ${day(created_at)}`);
  const remove = () => api.revokeToken({ token_id: id }, { signal });
  const removal = { label: "Log out", of: label, remove };
  return { content: [h("bdi", {}, label), since], removal: current ? undefined : removal };
}

/** @type {AsyncSection} */
export async function appsSection(_, signal) {
  const none = "None. An app that you sign in to with Bergen is listed here.";
  const apps = await removableList(api.listConnections({}, { signal }), connection, none, signal);
  return sectionCard("Connected apps", apps);
}

/**
 * @param {Connection} app
 * @param {AbortSignal} signal
 */
function connection({ client_id, name, scopes, last_used_at }, signal) {
  const reads = scopes.includes("history") ? "Reads your history" : "Knows your name";
  const may = scopes.includes("play") ? "Plays as you" : reads;
  const used = last_used_at ? `last used on ${day(last_used_at)}` : "not used yet";
  return {
    content: [h("bdi", {}, name), h("small", { class: "quiet" }, `${may}, ${used}`)],
    removal: {
      label: "Disconnect",
      of: name,
      remove: () => api.disconnectApp({ client_id }, { signal }),
    },
  };
}
