/** The table of standings, which before the start is the list of entrants. */

/** @import { Tournament, TournamentStanding } from "bergen-client" */
import { api } from "../api/client.js";
import { actionButton, CROSS, confirmed, iconButton } from "../ui/controls.js";
import { dataTable, minorHeading, rankHeading } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { playerLink } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { saveFile } from "../ui/save-file.js";
import { _, ngettext, pgettext } from "../words.js";
import { standingsCsv } from "./csv.js";
import { entrantName, isRunByVisitor, isVisitor, SCORING_NOTES, score } from "./words.js";

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
export function standingsCard(tournament, signal) {
  const { standings, scoring, round } = tournament;
  return [
    h("h2", {}, round ? _("Standings") : _("Entrants")),
    standings.length > 0 ? table(tournament, signal) : h("p", {}, _("Nobody has entered yet.")),
    h("p", { class: "quiet" }, SCORING_NOTES[scoring]),
    round > 0 &&
      actionButton(_("Download as CSV"), () => saveFile(standingsCsv(tournament), "standings.csv")),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function table(tournament, signal) {
  const { standings, scoring, round } = tournament;
  const mayRemove = isRunByVisitor(tournament);
  const head = [
    rankHeading(),
    _("Player"),
    round > 0 && _("Points"),
    round > 0 && _("Won"),
    round > 0 && scoring === "wins" && minorHeading(_("Earned")),
    round > 0 && minorHeading(_("Opponents")),
    mayRemove &&
      h(
        "th",
        { scope: "col" },
        h("span", { class: "unseen" }, pgettext("someone else", "Withdraw")),
      ),
  ];
  const rows = standings.map((row, index) =>
    h(
      "tr",
      { class: isVisitor(row) && "own" },
      h("td", {}, round ? row.rank : index + 1),
      h(
        "th",
        { scope: "row" },
        row.username ? playerLink(row.username) : entrantName(row),
        row.withdrawn && h("small", {}, _("withdrawn")),
        row.byes > 0 && h("small", {}, ngettext("{count} bye", "{count} byes", row.byes)),
      ),
      round > 0 && h("td", {}, h("b", {}, score(row.points, scoring))),
      round > 0 && h("td", {}, row.matches_won),
      round > 0 && scoring === "wins" && h("td", { class: "minor" }, score(row.earned, "earned")),
      round > 0 && h("td", { class: "minor" }, score(row.opponents_points, scoring)),
      mayRemove && h("td", {}, !row.withdrawn && removeButton(tournament, row, signal)),
    ),
  );
  return dataTable("leaders", head, h("tbody", {}, rows));
}

/**
 * @param {Tournament} tournament
 * @param {TournamentStanding} row
 * @param {AbortSignal} signal
 */
function removeButton(tournament, row, signal) {
  const name = entrantName(row);
  async function remove() {
    const consequence = _("They are left out of later rounds, and keep what they have scored.");
    if (
      await confirmed(
        _("Withdraw {name}?", { name }),
        pgettext("someone else", "Withdraw"),
        _("Keep"),
        consequence,
      )
    ) {
      await api.removeTournamentEntrant(
        { tournament_id: tournament.id, entrant_id: row.entrant },
        { signal },
      );
    }
  }
  return iconButton(_("Withdraw {name}", { name }), CROSS, () => remove().catch(report));
}
