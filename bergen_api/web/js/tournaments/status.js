/** Where a tournament stands, what comes next for the visitor, and what they can do about it. */

import { ensurePlayer } from "../api/accounts.js";
/** @import { Tournament } from "bergen-client" */
import { api } from "../api/client.js";
import { canPlayAtOnce } from "../api/rule-book.js";
import { currentSession, isMember } from "../api/session.js";
import { tournamentLink } from "../links.js";
import { andBack } from "../router.js";
import { actionButton, confirmed } from "../ui/controls.js";
import { copyLinkButton } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { listed } from "../ui/format.js";
import { timeLeft } from "../ui/time-left.js";
import { _, woven } from "../words.js";
import { entrantName, isOver, isRunByVisitor } from "./words.js";

/** @type {Record<NonNullable<Tournament["cancel_reason"]>, string>} */
const CANCELLATIONS = {
  organiser: _("Its organiser called it off, or never started it."),
  too_few: _("Fewer than two had entered at the start."),
  operator: _("An operator of this service called it off."),
  account_closed: _("Its organiser's account was closed."),
};

/** @param {Tournament} tournament */
export function headline({ status, round, rounds, next_round_at, standings }) {
  if (status === "cancelled") return _("This tournament was cancelled");
  if (status === "finished") {
    const winners = standings.filter(({ rank }) => rank === 1).map(entrantName);
    const names = listed(winners);
    return winners.length > 1
      ? _("{names} share first place", { names })
      : _("{names} won", { names });
  }
  if (next_round_at)
    return woven(_("Round {round} begins in {time}", { round: round + 1 }), {
      time: timeLeft(next_round_at),
    });
  return round
    ? _("Round {round} of {rounds} is being played", { round, rounds })
    : _("Waiting for the organiser to start");
}

/**
 * @param {Tournament} tournament
 * @param {boolean} isAtTable Whether the visitor's match is still being played.
 */
export function advice(tournament, isAtTable) {
  const { you, round, rounds, cancel_reason } = tournament;
  if (isAtTable) return _("Your match is being played.");
  if (isOver(tournament)) return cancel_reason ? CANCELLATIONS[cancel_reason] : "";
  if (!you) return isOpen(tournament) ? "" : _("It is too late to enter.");
  if (you.withdrawn) return _("You are withdrawn, and will not be paired.");
  if (you.bye)
    return _("You have a bye in round {round}: you sit it out, and it scores for you.", { round });
  if (round === rounds) return _("The last matches are being played and scored.");
  return _("You are entered. Keep this page open, and it takes you to your table.");
}

/**
 * @param {Tournament} tournament
 * @param {boolean} isAtTable
 * @param {AbortSignal} signal
 */
export function controls(tournament, isAtTable, signal) {
  const { you, status } = tournament;
  const isPlaying = you !== null && !you.withdrawn;
  const table = h(
    "a",
    { class: "button primary", href: `#/match/${you?.match_id}` },
    _("Go to your table"),
  );
  const runsIt = isRunByVisitor(tournament);
  return [
    isAtTable && table,
    ...(!isPlaying && isOpen(tournament) ? joinControls(tournament, signal) : []),
    runsIt && status === "waiting" && startButton(tournament, signal),
    copyLinkButton(() => tournamentLink(tournament.id)),
    isPlaying && !isOver(tournament) && leaveButton(tournament, signal),
    runsIt && cancelButton(tournament, signal),
  ];
}

/** @param {Tournament} tournament */
function isOpen({ status, format, round, rounds }) {
  return status === "waiting" || (status === "active" && format === "swiss" && round !== rounds);
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function joinControls(tournament, signal) {
  async function join() {
    await ensurePlayer(signal);
    await api.joinTournament({ tournament_id: tournament.id }, { signal });
  }
  const signUp = h("a", { class: "button", href: andBack("sign-up") }, _("Sign up to join"));
  if (!currentSession()) {
    const takesNewGuests = !tournament.rated && !tournament.club_id && canPlayAtOnce();
    const logIn = h("a", { class: "button primary", href: andBack("log-in") }, _("Log in to join"));
    return [logIn, takesNewGuests ? actionButton(_("Join as a guest"), join) : signUp];
  }
  if (tournament.rated && !isMember()) return [signUp];
  return [actionButton(tournament.you ? _("Join again") : _("Join"), join, "primary")];
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function leaveButton(tournament, signal) {
  const { status, format } = tournament;
  return actionButton(_("Withdraw"), async () => {
    const consequence =
      format === "swiss"
        ? _("You keep what you have scored, and can join again before the last round.")
        : _("You keep what you have scored, and cannot come back.");
    if (
      status === "waiting" ||
      (await confirmed(_("Withdraw?"), _("Withdraw"), _("Stay"), consequence))
    ) {
      await api.leaveTournament({ tournament_id: tournament.id }, { signal });
    }
  });
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function startButton(tournament, signal) {
  const button = actionButton(
    _("Start now"),
    () => api.startTournament({ tournament_id: tournament.id }, { signal }),
    "primary",
  );
  // With fewer, starting would cancel it.
  button.disabled = !canStart(tournament);
  return button;
}

/** @param {Tournament} tournament */
export function canStart({ standings }) {
  return standings.filter(({ withdrawn }) => !withdrawn).length >= 2;
}

/**
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
function cancelButton(tournament, signal) {
  async function cancel() {
    const consequence = _("No further round is played. People play on in matches that have begun.");
    if (await confirmed(_("Cancel this tournament?"), _("Cancel it"), _("Keep it"), consequence)) {
      await api.cancelTournament({ tournament_id: tournament.id }, { signal });
    }
  }
  return actionButton(_("Cancel tournament"), cancel, "danger");
}
