/** On a profile: how the player's hands went, with how far each figure can be trusted. */

/** @import { InsightGroup, InsightRow, Player } from "bergen-client" */
import { api } from "../api/client.js";
import { h } from "../ui/dom.js";
import { percent } from "../ui/format.js";

/** With fewer hands than this, a share is mostly noise and its margin is not to be trusted. */
const FEWEST_HANDS = 20;
const Z_95 = 1.96;

/** @type {Record<InsightGroup["name"], {title: string, rows: Record<string, string>}>} */
const WORDS = {
  doubles_dealt: {
    title: "Doubles dealt",
    rows: { 0: "None", 1: "One", 2: "Two", "3+": "Three or more" },
  },
  lead: { title: "The lead", rows: { own: "Own", rival: "A rival's" } },
  ending: {
    title: "The ending",
    rows: { out: "Someone out", blocked: "Blocked", target: "A header won" },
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
    { class: "card", "aria-label": "Insights" },
    h("h2", {}, "Insights"),
    groups.map(groupTable),
    h(
      "p",
      { class: "quiet" },
      `A share is shown from ${FEWEST_HANDS} hands. Two that lie within their margins may differ only by luck.`,
      " A hand in which a header wins the match has no winner, so even play shows a little under half.",
    ),
  );
}

/** @param {InsightGroup} group */
function groupTable({ name, rows }) {
  const { title, rows: labels } = WORDS[name];
  const head = [title, "Hands", "Won", "Share"].map((text) => h("th", { scope: "col" }, text));
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, labels[row.key]),
      [row.hands, row.hands_won, shareWon(row)].map((figure) => h("td", {}, figure)),
    ),
  );
  return h("table", { class: "tally" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** @param {InsightRow} row */
function shareWon({ hands, hands_won }) {
  if (hands < FEWEST_HANDS) return "–";
  // Two more wins and two more losses keep the margin honest near 0 and 100%.
  const steadied = (hands_won + 2) / (hands + 4);
  const margin = Z_95 * Math.sqrt((steadied * (1 - steadied)) / (hands + 4));
  return `${percent(hands_won / hands)} ±${Math.ceil(100 * margin)}`;
}
