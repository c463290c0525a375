/** Where the player is logged in, and which apps they have let in. */

/** @import { Connection, Token } from "bergen-client" */
/** @import { AsyncSection } from "./section.js" */
import { api } from "../api/client.js";
import { giveUpSession } from "../api/live.js";
import { navigate } from "../router.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { briefDayAndTime } from "../ui/format.js";
import { _ } from "../words.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @param {AbortSignal} signal */
export function logOutButton(signal) {
  return actionButton(_("Log out"), async () => {
    await giveUpSession(() => api.logOut({}, { signal }));
    navigate("#/");
  });
}

/** @type {AsyncSection} */
export async function devicesSection(_me, signal) {
  const tokens = api.listTokens({}, { signal });
  return sectionCard(_("Devices"), await removableList(tokens, device, _("None."), signal));
}

/**
 * @param {Token} token
 * @param {AbortSignal} signal
 */
function device({ id, name, created_at, last_used_at, current, app }, signal) {
  if (app) return null;
  const label = current ? _("This browser") : name || _("Unnamed device");
  const times = [
    _("Logged in {time}.", { time: briefDayAndTime(created_at) }),
    !current && lastUse(last_used_at),
  ];
  const since = h("small", { class: "quiet" }, times.filter(Boolean).join(" "));
  const remove = () => api.revokeToken({ token_id: id }, { signal });
  const removal = { label: _("Log out"), of: label, remove };
  return { content: [h("bdi", {}, label), since], removal: current ? undefined : removal };
}

/** @type {AsyncSection} */
export async function appsSection(_me, signal) {
  const none = _("None. An app that you sign in to with this account is listed here.");
  const apps = await removableList(api.listConnections({}, { signal }), connection, none, signal);
  return sectionCard(_("Connected apps"), apps);
}

/**
 * @param {Connection} app
 * @param {AbortSignal} signal
 */
function connection({ client_id, name, scopes, last_used_at }, signal) {
  const reads = scopes.includes("history") ? _("Reads your history.") : _("Knows your name.");
  const may = scopes.includes("play") ? _("Plays as you.") : reads;
  return {
    content: [
      h("bdi", {}, name),
      h("small", { class: "quiet" }, `${may} ${lastUse(last_used_at)}`),
    ],
    removal: {
      label: _("Disconnect"),
      of: name,
      remove: () => api.disconnectApp({ client_id }, { signal }),
    },
  };
}

/** @param {string | null} time */
function lastUse(time) {
  return time ? _("Last used {time}.", { time: briefDayAndTime(time) }) : _("Not used yet.");
}
