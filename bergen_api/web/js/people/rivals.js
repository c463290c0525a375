/** On a profile: whom the player has met most, and how that went. */

/** @import { Player, Rivalry } from "bergen-client" */
import { api } from "../api/client.js";
import { dataTable } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { computerName, playerLink } from "../ui/names.js";
import { appendPages } from "../ui/paged.js";
import { _ } from "../words.js";

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export async function rivalsCard({ username }, signal) {
  const rivals = await api.listOpponents({ username, limit: 8 }, { signal });
  if (rivals.results.length === 0) return null;
  const rows = h("tbody");
  const more = appendPages(rivals, rows, rivalRow, signal);
  return h(
    "section",
    { class: "card", "aria-label": _("Rivals") },
    h("h2", {}, _("Rivals")),
    dataTable("tally", [_("Rival"), _("Matches"), _("Ahead"), _("Behind")], rows),
    more,
  );
}

/** @param {Rivalry} rivalry */
function rivalRow({ username, level, matches, wins, losses }) {
  const name = username ? playerLink(username) : computerName(`${level}`);
  const figures = [matches, wins, losses].map((figure) => h("td", {}, figure));
  return h("tr", {}, h("th", { scope: "row" }, name), figures);
}
