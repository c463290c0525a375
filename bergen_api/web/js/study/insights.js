/** On a profile: how the player's hands went, with how far each figure can be trusted. */

/** @import { InsightGroup, InsightRow, Player } from "bergen-client" */
import { api } from "../api/client.js";
import { dataTable } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { _, pgettext } from "../words.js";

/** With fewer hands than this, a share is mostly noise and its margin is not to be trusted. */
const FEWEST_HANDS = 20;
const Z_95 = 1.96;

/** @type {Record<InsightGroup["name"], {title: string, rows: Record<string, string>}>} */
const WORDS = {
  doubles_dealt: {
    title: _("Doubles dealt"),
    rows: { 0: _("None"), 1: _("One"), 2: _("Two"), "3+": _("Three or more") },
  },
  lead: { title: _("The lead"), rows: { own: _("Own"), rival: _("A rival's") } },
  ending: {
    title: _("The ending"),
    rows: { out: _("Someone out"), blocked: _("Blocked"), target: _("A header won") },
  },
};

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export async function insightsCard({ username }, signal) {
  const { groups } = await api.getInsights({ username }, { signal });
  if (groups.every(({ rows }) => rows.every(({ hands }) => hands === 0))) return null;
  return h(
    "section",
    { class: "card", "aria-label": _("Insights") },
    h("h2", {}, _("Insights")),
    groups.map(groupTable),
    h(
      "p",
      { class: "quiet" },
      _(
        "A share is shown from {hands} hands. Two that lie within their margins may differ only by luck.",
        { hands: FEWEST_HANDS },
      ),
      " ",
      _(
        "A hand in which a header wins the match has no winner, so even play shows a little under half.",
      ),
    ),
  );
}

/** @param {InsightGroup} group */
function groupTable({ name, rows }) {
  const { title, rows: labels } = WORDS[name];
  const head = [title, _("Hands"), _("Won"), pgettext("proportion", "Share")];
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, labels[row.key]),
      [row.hands, row.hands_won, shareWon(row)].map((figure) => h("td", {}, figure)),
    ),
  );
  return dataTable("tally", head, h("tbody", {}, body));
}

/** @param {InsightRow} row */
function shareWon({ hands, hands_won }) {
  if (hands < FEWEST_HANDS) return "–";
  // Two more wins and two more losses keep the margin honest near 0 and 100%.
  const steadied = (hands_won + 2) / (hands + 4);
  const margin = Z_95 * Math.sqrt((steadied * (1 - steadied)) / (hands + 4));
  return `${percent(hands_won / hands)} ±${Math.ceil(100 * margin)}`;
}
