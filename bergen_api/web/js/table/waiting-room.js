/** A match that still has seats to fill. */

/** @import { Match, Seat } from "bergen-client" */
import { api } from "../api/client.js";
import { takeSeat } from "../api/seating.js";
import { isMember } from "../api/session.js";
import { matchLink } from "../links.js";
import { notesOn } from "../match-notes.js";
import { pushOffer } from "../push/offer.js";
import { andBack, navigate, setTitle } from "../router.js";
import { seatAvatar } from "../ui/avatar.js";
import { actionButton, confirmed } from "../ui/controls.js";
import { copyField, copyLinkButton, shareButton } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { matchTerms, ownSeat, seatLink } from "../ui/names.js";
import { timeLeft } from "../ui/time-left.js";
import { _, woven } from "../words.js";
import { rulesInForce, whyUnrated } from "./rules-in-force.js";

/** @type {Record<Seat["kind"], string>} */
const SEAT_STATES = {
  human: _("Ready"),
  cpu: _("Ready"),
  invite: _("Invited"),
  open: _("Waiting"),
};

/** With a shorter clock, an invitation waits this long only while its host stays. */
const INVITATION_SECONDS = 900;

/** @type {Promise<unknown>} */
let ownStep = Promise.resolve();

/** Ends once the visitor's own joining or leaving has been answered, and followed up. */
export function ownStepDone() {
  return Promise.allSettled([ownStep]);
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function waitingRoom(match, signal) {
  const seats = match.seats.map(({ seat, kind, level }) =>
    h(
      "li",
      { class: `seat-${seat}` },
      h(
        "span",
        {},
        seatAvatar(match.seats[seat]),
        seatLink(match, seat),
        level && [" (", _("computer"), ")"],
      ),
      h("small", { class: "quiet" }, SEAT_STATES[kind]),
    ),
  );
  const link = matchLink(match.id);
  setTitle(heading(match));
  return [
    h("h1", {}, heading(match)),
    h("p", { class: "quiet" }, `${matchTerms(match)}. `, whyUnrated(match)),
    h("ul", { class: "roster", "aria-label": _("Seats") }, seats),
    match.you &&
      h(
        "div",
        { class: "share" },
        copyField(_("Send this link to whoever should join"), link),
        h(
          "div",
          { class: "buttons" },
          copyLinkButton(() => link),
          shareButton(link),
        ),
      ),
    match.deadline && h("p", {}, woven(closing(match), { time: timeLeft(match.deadline) })),
    rulesInForce(match),
    options(match, signal),
  ];
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function options(match, signal) {
  const { id, you, seats, rated, with_guests } = match;
  if (you) return h("div", { class: "buttons" }, pushOffer(match), leaveButton(match, signal));

  const invited = isInvited(match);
  const logIn = h("a", { href: andBack("log-in") }, _("Log in"));
  if (!invited && !seats.some(({ kind }) => kind === "open")) {
    return h(
      "p",
      {},
      _("The seats are kept for those invited."),
      isMember() ? [] : [" ", ...woven(_("{log_in} if that is you."), { log_in: logIn })],
    );
  }
  if (rated && !with_guests && !isMember()) {
    return h("p", {}, woven(_("{log_in} to join: this match is rated."), { log_in: logIn }));
  }

  function join() {
    ownStep = takeSeat("joinMatch", signal, { match_id: id }, { openSeat: !invited });
    return ownStep;
  }

  return h(
    "div",
    { class: "buttons" },
    actionButton(_("Join the match"), join, "primary"),
    invited && actionButton(_("Decline"), () => leave(match, signal)),
  );
}

/** @param {Match} match */
function closing({ seats, turn_seconds }) {
  const waitsWithHost =
    seats.some(({ kind }) => kind === "invite") && (turn_seconds ?? Infinity) < INVITATION_SECONDS;
  return waitsWithHost
    ? _(
        "The table closes in {time} unless every seat is taken, or sooner if its host leaves the site.",
      )
    : _("The table closes in {time} unless every seat is taken.");
}

/** @param {Match} match */
function heading(match) {
  if (match.you) return _("Waiting for players");
  return isInvited(match) ? _("You are invited to a match") : _("A match is being set up");
}

/** @param {Match} match */
function isInvited(match) {
  return ownSeat(match)?.kind === "invite";
}

/**
 * The host's leaving cancels the match, and so does that of anyone who was invited by name.
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function leaveButton(match, signal) {
  const { quick, openSeat } = notesOn(match.id);
  const isHost = match.you?.seat === 0;
  const othersSit = match.seats.filter(({ kind }) => kind === "human").length > 1;
  const [label, question] =
    isHost && !quick
      ? [_("Cancel the match"), _("Cancel the match?")]
      : [_("Give up the seat"), _("Give up the seat?")];
  const consequence = isHost
    ? _("Others have already sat down, and it ends for them too.")
    : _("If you were invited by name, this cancels the match for everyone.");
  const needsAsking = othersSit && !quick && !openSeat;
  return actionButton(label, async () => {
    if (needsAsking && !(await confirmed(question, _("Yes, leave"), _("Stay"), consequence)))
      return;
    await leave(match, signal);
  });
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function leave({ id }, signal) {
  ownStep = api.leaveMatch({ match_id: id }, { signal }).then(() => navigate("#/"));
  return ownStep;
}
