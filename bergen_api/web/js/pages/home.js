/** `#/`: the lobby. */

import { canPlayAtOnce, ruleBook } from "../api/rule-book.js";
import { currentSession } from "../api/session.js";
import { linePicture } from "../board/picture.js";
import { newMatchForm } from "../home/new-match.js";
import { computerButtons, lessonButton } from "../home/play-the-computer.js";
import { quickMatchForm } from "../home/quick-match.js";
import { fetched, setTitle } from "../router.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";

/** @param {AbortSignal} signal */
export function homePage(signal) {
  const [urgent, news, own, friends, others] = Array.from({ length: 5 }, () =>
    h("div", { class: "card-group" }),
  );
  // The lists wait for the server in any case, so the rest is drawn before their modules come.
  fetched(() => import("../home/tables.js"), signal)
    .then(({ showPublicMatches }) => showPublicMatches(others, signal))
    .catch(report);
  fetched(() => import("../home/own-lists.js"), signal)
    .then(({ showOwnLists }) => showOwnLists({ urgent, news, own, friends }, signal))
    .catch(report);
  const forms = canPlayAtOnce() && [
    h("section", { class: "card" }, h("h2", {}, _("Set up a match")), newMatchForm(signal, "")),
    h("section", { class: "card" }, h("h2", {}, _("Meet someone")), quickMatchForm(signal)),
  ];
  setTitle(_("Play dominoes"));
  return h(
    "div",
    { class: "page" },
    h("div", { class: "cards urgent" }, urgent, news),
    hero(signal),
    h("div", { class: "cards" }, own, friends, forms, others),
  );
}

/**
 * One who has been here before needs no introduction.
 * @param {AbortSignal} signal
 */
function hero(signal) {
  const heading = h("h1", {}, _("Make both ends match"));
  const buttons = h("div", { class: "buttons" }, waysIn(signal));
  if (currentSession()) return h("section", { class: "felt hero brief" }, heading, buttons);
  const picture = linePicture("5-5 5-2 2-6 6-6 6-3 3-1 1-4 4-5", signal);
  picture.ariaHidden = "true";
  const entry = {
    open: _("No account needed."),
    invite: _("New players need a club's invitation."),
    closed: _("This site takes no new players."),
  };
  const about = _(
    "Bergen is the dominoes game where you score by leaving the same number at each end of the line.",
  );
  const words = h("p", {}, about, " ", entry[ruleBook().site.sign_up]);
  return h("section", { class: "felt hero" }, h("div", {}, heading, words, buttons), picture);
}

/** @param {AbortSignal} signal */
function waysIn(signal) {
  if (canPlayAtOnce())
    return [...computerButtons(signal), lessonButton(signal, currentSession() ? "" : "large")];
  return [
    h("a", { class: "button primary large", href: "#/log-in" }, _("Log in")),
    h("a", { href: "#/how-to-play" }, _("How to play")),
  ];
}
