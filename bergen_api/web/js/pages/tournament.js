/** `#/tournament/ID`: the countdown, the standings and the rounds, all live. */

import { onAgenda, runningMatches } from "../api/agenda.js";
import { live, onLive } from "../api/live.js";
import { setTitle } from "../router.js";
import { roundsCard } from "../tournaments/rounds.js";
import { standingsCard } from "../tournaments/standings.js";
import { advice, canStart, controls, headline } from "../tournaments/status.js";
import { tournamentTerms } from "../tournaments/words.js";
import { fillOnChange, h } from "../ui/dom.js";
import { playerLink } from "../ui/names.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function tournamentPage(signal, id) {
  let tournament = await live.followTournament(id, { signal });
  const news = h("h2");
  const terms = h("p", { class: "quiet" });
  const note = h("p", { role: "status" });
  const buttons = h("div", { class: "buttons" });
  const standings = h("section", { class: "card" });
  const rounds = roundsCard(signal);

  function showStatus() {
    const { status, round, next_round_at, organiser, you } = tournament;
    const isAtTable = runningMatches().some((match) => match.id === you?.match_id);
    fillOnChange(news, [status, round, next_round_at], () => headline(tournament));
    fillOnChange(terms, tournament.rounds, () => [
      tournamentTerms(tournament),
      organiser && " · organised by ",
      organiser && playerLink(organiser),
    ]);
    const sentence = advice(tournament, isAtTable);
    fillOnChange(note, sentence, () => sentence);
    fillOnChange(buttons, [status, round, you, isAtTable, canStart(tournament)], () =>
      controls(tournament, isAtTable, signal),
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
    showStatus();
    showResults();
  }

  onAgenda(showStatus, signal);
  onLive(({ tournaments }) => tournaments[tournament.id], show, signal);
  setTitle(tournament.name);
  return h(
    "div",
    { class: "page tournament" },
    h("h1", {}, h("bdi", {}, tournament.name)),
    h("section", { class: "card" }, news, terms, note, buttons),
    h("div", { class: "cards" }, standings, rounds.element),
  );
}
