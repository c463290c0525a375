/** `#/tournaments`: those to join or to look back on, and the ways to make one. */

/** @import { ListedTournament, MatchStatus } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession, isMember } from "../api/session.js";
import { andBack, setTitle } from "../router.js";
import { newTournamentForm, soloTournamentButton } from "../tournaments/new-tournament.js";
import { addressOfTournament, progress, tournamentTerms } from "../tournaments/words.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/format.js";
import { appendPages } from "../ui/paged.js";
import { timeLeft } from "../ui/time-left.js";

/** @type {MatchStatus[]} */
const UNFINISHED = ["waiting", "active"];

/** @param {AbortSignal} signal */
export async function tournamentsPage(signal) {
  const session = currentSession();
  const lists = await Promise.all([
    session && listCard("You have entered", { status: UNFINISHED, player: "me" }, signal),
    listCard("Open and under way", { status: UNFINISHED }, signal),
    listCard("Finished", { status: ["finished"] }, signal),
  ]);
  const mayOrganise = isMember();
  const signUp = () =>
    h("a", { class: "button", href: andBack("sign-up") }, "Sign up to start one");
  const alone = h(
    "section",
    { class: "card" },
    h("h2", {}, "On your own"),
    h("p", {}, "A short match against each of the computer's levels, scored on skill, not luck."),
    mayOrganise ? soloTournamentButton(signal) : signUp(),
  );
  const together = h(
    "section",
    { class: "card" },
    h("h2", {}, "Organise one"),
    mayOrganise
      ? newTournamentForm(signal)
      : [h("p", {}, "An evening or a league, which your friends join by a link."), signUp()],
  );
  setTitle("Tournaments");
  return h(
    "div",
    { class: "page tournament" },
    h("h1", {}, "Tournaments"),
    h("div", { class: "cards" }, h("div", { class: "column" }, alone, lists), together),
  );
}

/**
 * Nothing, if there are none.
 * @param {string} heading
 * @param {{status: MatchStatus[], player?: "me"}} filters
 * @param {AbortSignal} signal
 */
async function listCard(heading, filters, signal) {
  const page = await api.listTournaments({ ...filters, limit: 5 }, { signal });
  if (page.results.length === 0) return null;
  const list = h("ul", { class: "matches" });
  const more = appendPages(page, list, tournamentRow, signal);
  return h("section", { class: "card" }, h("h2", {}, heading), list, more);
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
        h("small", {}, tournamentTerms(tournament)),
      ),
      h(
        "span",
        { class: "standing" },
        startsAt ? ["In ", timeLeft(startsAt)] : progress(tournament),
        h("small", {}, count(entrant_count, "entrant")),
      ),
    ),
  );
}
