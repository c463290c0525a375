/** Why a match was called off, and the ways to try again. */

import { takeSeat } from "../api/seating.js";
import { notesOn } from "../match-notes.js";
import { actionButton, actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ownSeat } from "../ui/names.js";
import { cancellationSentence } from "../ui/narration.js";
/** @import { Match, Seat } from "bergen-client" */
import { _ } from "../words.js";

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function cancellation(match, signal) {
  const back = h("a", { class: "button", href: "#/" }, _("Back to the lobby"));
  const mayTryAgain = ownSeat(match) && !match.practice && !match.tournament;
  return [
    h("p", {}, cancellationSentence(match)),
    h("div", { class: "buttons" }, mayTryAgain && againButton(match, signal), back),
    mayTryAgain && someoneElse(match, signal),
  ];
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function againButton(match, signal) {
  const { quick } = notesOn(match.id);
  if (quick) {
    return actionButton(_("Look again"), () => takeSeat("quickMatch", signal, quick), "primary");
  }
  const opponents = othersAt(match).map(asOpponent);
  const label = opponents.some(({ kind }) => kind === "invite")
    ? _("Invite again")
    : _("Start again");
  return actionButton(label, () => startLike(match, opponents, signal), "primary");
}

/**
 * In place of whoever declined, or else of the first who never answered.
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function someoneElse(match, signal) {
  const others = othersAt(match);
  const absent =
    others.find(({ seat }) => seat === match.result?.cancelled_by) ??
    others.find(({ kind }) => kind === "invite");
  if (!absent || ownSeat(match)?.seat !== 0) return null;
  /** @param {object} opponent */
  const startWith = (opponent) =>
    startLike(
      match,
      others.map((seat) => (seat === absent ? opponent : asOpponent(seat))),
      signal,
    );
  const name = `opponents.${others.indexOf(absent)}.username`;
  const username = h("input", { name, required: true, autocapitalize: "none" });
  const invite = () => startWith({ kind: "invite", username: username.value.trim() });
  const mayOpen = match.visibility !== "private" || match.club_id !== null;
  return h(
    "details",
    {},
    h("summary", {}, _("Ask someone else")),
    actionForm(_("Invite"), invite, field(_("Username"), username)),
    mayOpen && actionButton(_("Open the seat to anyone"), () => startWith({ kind: "open" })),
  );
}

/**
 * @param {Match} match
 * @param {object[]} opponents
 * @param {AbortSignal} signal
 */
function startLike(
  { rules, turn_seconds, visibility, unrated_reason, club_id, you },
  opponents,
  signal,
) {
  const rated = unrated_reason === "by_choice" ? false : undefined;
  const terms = { rules, turn_seconds, visibility, rated, club: club_id };
  return takeSeat("createMatch", signal, { ...terms, opponents, auto_draw: you?.auto_draw });
}

/** @param {Match} match */
function othersAt(match) {
  return match.seats.filter((seat) => seat !== ownSeat(match));
}

/** @param {Seat} seat */
function asOpponent({ kind, level, username }) {
  if (kind === "cpu") return { kind, level };
  return username ? { kind: "invite", username } : { kind: "open" };
}
