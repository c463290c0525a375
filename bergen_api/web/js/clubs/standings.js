/** A club's table, for one month or for all time. */

/** @import { Club, ClubStanding } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { field, select } from "../ui/controls.js";
import { dataTable, minorHeading, rankHeading } from "../ui/data-table.js";
import { fill, h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { playerLink } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { _, LOCALE } from "../words.js";

const MONTHS_OFFERED = 12;

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export async function standingsCard({ id }, signal) {
  const months = Array.from({ length: MONTHS_OFFERED }, (_month, back) => monthChoice(back));
  const period = select([months[0], ["", _("All time")], ...months.slice(1)]);
  const table = h("div");

  async function show() {
    const chosen = period.value;
    const bounds = chosen ? boundsOf(Number(chosen)) : {};
    const { results } = await api.getClubStandings({ club_id: id, ...bounds }, { signal });
    if (chosen !== period.value) return;
    const none = h("p", { class: "quiet" }, _("No club match has finished in this time."));
    fill(table, results.length > 0 ? standingsTable(results) : none);
  }

  period.addEventListener("change", () => show().catch(report));
  await show();
  return h(
    "section",
    { class: "card", "aria-label": _("Standings") },
    h("h2", {}, _("Standings")),
    field(_("Period"), period),
    table,
  );
}

/** @param {number} back How many months before this one, on the visitor's calendar. */
function startOfMonth(back) {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth() - back);
}

/**
 * @param {number} back
 * @returns {[string, string]}
 */
function monthChoice(back) {
  const name = startOfMonth(back).toLocaleDateString(LOCALE, { month: "long", year: "numeric" });
  return [`${back}`, name];
}

/** @param {number} back */
function boundsOf(back) {
  const end = new Date(startOfMonth(back - 1).getTime() - 1);
  return { since: startOfMonth(back).toISOString(), until: end.toISOString() };
}

/** @param {ClubStanding[]} standings */
function standingsTable(standings) {
  const head = [rankHeading(), _("Player"), _("Won"), _("Played"), minorHeading(_("Earned"))];
  const rows = standings.map(({ rank, player_id, username, wins, matches, earned }) =>
    h(
      "tr",
      { class: player_id === currentSession()?.id && "own" },
      h("td", {}, rank),
      h("th", { scope: "row" }, playerLink(username)),
      h("td", {}, h("b", {}, wins)),
      h("td", {}, matches),
      h("td", { class: "minor" }, earned === null ? "–" : percent(earned)),
    ),
  );
  return dataTable("leaders", head, h("tbody", {}, rows));
}
