/** `#/tournament/ID`: the countdown, the standings and the rounds, all live. */

/** @import { Tournament } from "bergen-client" */
import { onAgenda, runningMatches } from "../api/agenda.js";
import { live, onLive } from "../api/live.js";
import { addressOf, setTitle } from "../router.js";
import { changeTournamentForm } from "../tournaments/form.js";
import { roundsCard } from "../tournaments/rounds.js";
import { standingsCard } from "../tournaments/standings.js";
import { advice, canStart, controls, headline } from "../tournaments/status.js";
import { addressOfTournament, isRunByVisitor, tournamentTerms } from "../tournaments/words.js";
import { fillOnChange, h } from "../ui/dom.js";
import { dayAndTime } from "../ui/format.js";
import { playerLink } from "../ui/names.js";
import { _, woven } from "../words.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function tournamentPage(signal, id) {
  let tournament = await live.followTournament(id, { signal });
  const heading = h("h1");
  const about = h("div", { class: "group" });
  const changing = h("div", { class: "group" });
  const news = h("h2");
  const note = h("p", { role: "status" });
  const buttons = h("div", { class: "buttons" });
  const standings = h("section", { class: "card" });
  const rounds = roundsCard(signal);

  function showStatus() {
    const { status, round, next_round_at, you } = tournament;
    const isAtTable = runningMatches().some((match) => match.id === you?.match_id);
    fillOnChange(heading, tournament.name, () => h("bdi", {}, tournament.name));
    fillOnChange(news, [status, round, next_round_at], () => headline(tournament));
    fillOnChange(about, { ...tournament, standings: null }, () => aboutTournament(tournament));
    fillOnChange(changing, [status, tournament.organiser_id], () => changeFold(tournament, signal));
    const sentence = advice(tournament, isAtTable);
    fillOnChange(note, sentence, () => sentence);
    fillOnChange(
      buttons,
      [status, round, you, isAtTable, canStart(tournament), tournament.rated],
      () => controls(tournament, isAtTable, signal),
    );
  }

  function showResults() {
    const state = [tournament.status, tournament.standings];
    fillOnChange(standings, state, () => standingsCard(tournament, signal));
    rounds.show(tournament);
  }

  /** @param {typeof tournament} latest */
  function show(latest) {
    tournament = latest;
    setTitle(tournament.name);
    showStatus();
    showResults();
  }

  onAgenda(showStatus, signal);
  onLive(({ tournaments }) => tournaments[tournament.id], show, signal);
  return h(
    "div",
    { class: "page tournament" },
    heading,
    h("section", { class: "card" }, news, about, note, buttons, changing),
    h("div", { class: "cards" }, standings, rounds.element),
  );
}

/** @param {Tournament} tournament */
function aboutTournament(tournament) {
  const { organiser, description, status, starts_at, club_id, next_id } = tournament;
  const links = [
    club_id && h("a", { href: addressOf("club", club_id) }, _("The club")),
    club_id && next_id && " · ",
    next_id && h("a", { href: addressOfTournament({ id: next_id }) }, _("Next week's tournament")),
  ];
  return [
    status === "waiting" &&
      starts_at &&
      h("p", {}, _("It starts on {time}.", { time: dayAndTime(starts_at) })),
    h(
      "p",
      { class: "quiet" },
      tournamentTerms(tournament),
      organiser && [" · ", ...woven(_("organised by {name}"), { name: playerLink(organiser) })],
    ),
    description && h("p", { class: "description", dir: "auto" }, description),
    (club_id || next_id) && h("p", {}, links),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function changeFold(tournament, signal) {
  if (!isRunByVisitor(tournament)) return null;
  const form = changeTournamentForm(tournament, signal);
  return h("details", {}, h("summary", {}, _("Change the tournament")), form);
}
