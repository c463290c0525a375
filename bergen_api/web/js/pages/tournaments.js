/** `#/tournaments`: those to join or to look back on, and the ways to make one. */

/** @import { MatchStatus } from "bergen-client" */
import { currentSession, isMember } from "../api/session.js";
import { andBack, setTitle } from "../router.js";
import { newTournamentForm } from "../tournaments/form.js";
import { tournamentsCard } from "../tournaments/list.js";
import { soloTournamentButton } from "../tournaments/solo.js";
import { h } from "../ui/dom.js";
import { _, pgettext } from "../words.js";

/** @type {MatchStatus[]} */
const UNFINISHED = ["waiting", "active"];

/** @param {AbortSignal} signal */
export async function tournamentsPage(signal) {
  const session = currentSession();
  const lists = await Promise.all([
    session && tournamentsCard(_("You have entered"), { status: UNFINISHED, player: "me" }, signal),
    tournamentsCard(_("Open and under way"), { status: UNFINISHED }, signal),
    tournamentsCard(pgettext("tournaments", "Finished"), { status: ["finished"] }, signal),
  ]);
  const mayOrganise = isMember();
  const signUp = () =>
    h("a", { class: "button", href: andBack("sign-up") }, _("Sign up to start one"));
  const alone = h(
    "section",
    { class: "card" },
    h("h2", {}, _("On your own")),
    h(
      "p",
      {},
      _("A short match against each of the computer's levels, scored on skill, not luck."),
    ),
    mayOrganise ? soloTournamentButton(signal) : signUp(),
  );
  const together = h(
    "section",
    { class: "card" },
    h("h2", {}, _("Organise one")),
    mayOrganise
      ? newTournamentForm(signal)
      : [h("p", {}, _("An evening or a league, which your friends join by a link.")), signUp()],
  );
  setTitle(_("Tournaments"));
  return h(
    "div",
    { class: "page tournament" },
    h("h1", {}, _("Tournaments")),
    h("div", { class: "cards" }, h("div", { class: "column" }, alone, lists), together),
  );
}
