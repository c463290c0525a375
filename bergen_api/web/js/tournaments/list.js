/** A list of tournaments. */

/** @import { ListedTournament, MatchStatus } from "bergen-client" */
import { api } from "../api/client.js";
import { h } from "../ui/dom.js";
import { dayAndTime } from "../ui/format.js";
import { appendPages } from "../ui/paged.js";
import { timeLeft } from "../ui/time-left.js";
import { _, ngettext, woven } from "../words.js";
import { addressOfTournament, progress, tournamentTerms } from "./words.js";

/**
 * Nothing, if there are none.
 * @param {string} heading
 * @param {{status: MatchStatus[], player?: "me", club?: string}} filters
 * @param {AbortSignal} signal
 */
export async function tournamentsCard(heading, filters, signal) {
  const page = await api.listTournaments({ ...filters, limit: 5 }, { signal });
  if (page.results.length === 0) return null;
  const list = h("ul", { class: "matches" });
  const more = appendPages(page, list, tournamentRow, signal);
  return h("section", { class: "card", "aria-label": heading }, h("h2", {}, heading), list, more);
}

/** @param {ListedTournament} tournament */
function tournamentRow(tournament) {
  const { name, status, next_round_at, entrant_count } = tournament;
  const startsAt = status === "waiting" && next_round_at;
  return h(
    "li",
    {},
    h(
      "a",
      { class: "match-row", href: addressOfTournament(tournament) },
      h(
        "span",
        { class: "summary" },
        h("strong", {}, h("bdi", {}, name)),
        startsAt && h("small", {}, dayAndTime(startsAt)),
        h("small", {}, tournamentTerms(tournament)),
      ),
      h(
        "span",
        { class: "standing" },
        startsAt ? woven(_("In {time}"), { time: timeLeft(startsAt) }) : progress(tournament),
        h("small", {}, ngettext("{count} entrant", "{count} entrants", entrant_count)),
      ),
    ),
  );
}
