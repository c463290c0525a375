/** `#/club/ID`, and `#/club/ID/join/INVITE`, which makes a member of whoever opens it. */

/** @import { Club } from "bergen-client" */
import { api, hasCode } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { adminCard } from "../clubs/admin.js";
import { membersCard, membersCount } from "../clubs/members.js";
import { standingsCard } from "../clubs/standings.js";
import { newMatchForm } from "../home/new-match.js";
import { showLists } from "../home/tables.js";
import { clubLink } from "../links.js";
import { reportClubButton } from "../people/complaints.js";
import {
  addressOf,
  andBack,
  cardPage,
  deadEnd,
  navigate,
  replaceAddress,
  setTitle,
  showPage,
} from "../router.js";
import { tournamentsCard } from "../tournaments/list.js";
import { actionButton, confirmed } from "../ui/controls.js";
import { copyLinkButton } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { keepFresh } from "../ui/refreshing.js";
import { _ } from "../words.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} [action]
 * @param {string} [invite]
 */
export async function clubPage(signal, id, action, invite) {
  const club = await api.getClub({ club_id: id }, { signal });
  if (action !== "join") return clubView(club, signal);
  if (!currentSession()) {
    const sentence = h(
      "p",
      {},
      _("You are invited to this club. Sign up or log in, and you are in."),
    );
    return cardPage(club.name, sentence, h("div", { class: "buttons" }, waysIn()));
  }
  try {
    const joined = await api.joinClub({ club_id: id, invite }, { signal });
    replaceAddress(addressOf("club", club.id));
    return await clubView(joined, signal);
  } catch (error) {
    if (!hasCode(error, "not_member")) throw error;
    return deadEnd(_("This link does not let you in"), error.message);
  }
}

function waysIn() {
  return [
    h("a", { class: "button primary", href: andBack("sign-up") }, _("Sign up to join")),
    h("a", { class: "button", href: andBack("log-in") }, _("Log in")),
  ];
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
async function clubView(club, signal) {
  const report = currentSession() && club.you?.role !== "admin" && reportClubButton(club, signal);
  if (club.members === null) {
    const sentence = _("This club is closed. To join it, ask one of its admins for their link.");
    const logIn = h("a", { class: "button", href: andBack("log-in") }, _("Log in"));
    const buttons = h("div", { class: "buttons" }, report, !currentSession() && logIn);
    return cardPage(club.name, h("p", {}, sentence), buttons);
  }
  const [standings, tournaments, members, admin] = await Promise.all([
    standingsCard(club, signal),
    tournamentsCard(_("Tournaments"), { club: club.id, status: ["waiting", "active"] }, signal),
    membersCard(club, signal),
    club.you?.role === "admin" && adminCard(club, signal),
  ]);
  const size = membersCount(club.members);
  const newTable = h("details", {}, h("summary", {}, _("Set up a club match")));
  if (club.you) newTable.append(newMatchForm(signal, "", club));
  setTitle(club.name);
  return h(
    "div",
    { class: "page tournament" },
    h(
      "header",
      { class: "page-heading" },
      h(
        "div",
        {},
        h("h1", {}, h("bdi", {}, club.name)),
        h(
          "p",
          { class: "quiet" },
          [club.open ? _("An open club") : _("A closed club"), size].join(" · "),
        ),
      ),
      h(
        "div",
        { class: "buttons" },
        club.you ? leaveButton(club, signal) : joinControl(club, signal),
        copyLinkButton(() => clubLink(club.id)),
        report,
      ),
    ),
    club.description && h("p", { class: "description", dir: "auto" }, club.description),
    h(
      "div",
      { class: "cards" },
      h(
        "div",
        { class: "column" },
        tournaments,
        club.you && h("section", { class: "card" }, h("h2", {}, _("Play")), newTable),
        matchLists(club, signal),
      ),
      h("div", { class: "column" }, standings, admin, members),
    ),
  );
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
function matchLists({ id }, signal) {
  const container = h("div", { class: "card-group" });
  /** @param {"waiting" | "active" | "finished"} status */
  const read = async (status) =>
    (await api.listMatches({ club: id, status: [status], limit: 5 }, { signal })).results;
  keepFresh(async () => {
    const [open, active, finished] = await Promise.all([
      api.listMatches({ club: id, status: ["waiting"], open: true }, { signal }),
      read("active"),
      read("finished"),
    ]);
    showLists(container, [
      [_("Open tables"), open.results],
      [_("Being played"), active],
      [_("Recently finished"), finished],
    ]);
  }, signal);
  return container;
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
function joinControl({ id }, signal) {
  if (!currentSession()) return waysIn();
  const join = () => api.joinClub({ club_id: id }, { signal }).then(showPage);
  return actionButton(_("Join the club"), join, "primary");
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
function leaveButton({ id, members }, signal) {
  const consequence =
    members === 1
      ? _("You are its last member, so the club is deleted.")
      : _("You leave its tournaments and waiting tables too.");
  return actionButton(_("Leave"), async () => {
    if (!(await confirmed(_("Leave this club?"), _("Leave"), _("Stay"), consequence))) return;
    await api.leaveClub({ club_id: id }, { signal });
    navigate(addressOf("clubs"));
  });
}
