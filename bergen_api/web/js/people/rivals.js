/** On a profile: whom the player has met most, and how that went. */

/** @import { Player, Rivalry } from "bergen-client" */
import { api } from "../api/client.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { playerLink } from "../ui/names.js";
import { appendPages } from "../ui/paged.js";

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export async function rivalsCard({ username }, signal) {
  const rivals = await api.listOpponents({ username, limit: 8 }, { signal });
  if (rivals.results.length === 0) return null;
  const rows = h("tbody");
  const more = appendPages(rivals, rows, rivalRow, signal);
  const head = ["Rival", "Matches", "Ahead", "Behind"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h(
    "section",
    { class: "card", "aria-label": "Rivals" },
    h("h2", {}, "Rivals"),
    h("table", { class: "tally" }, h("thead", {}, h("tr", {}, head)), rows),
    more,
  );
}

/** @param {Rivalry} rivalry */
function rivalRow({ username, level, matches, wins, losses }) {
  const name = username ? playerLink(username) : `${capitalised(level ?? "")} (computer)`;
  const figures = [matches, wins, losses].map((figure) => h("td", {}, figure));
  return h("tr", {}, h("th", { scope: "row" }, name), figures);
}
