/** A review's figures as a page shows them, and the sentences that follow from those alone. */

import { percent } from "../ui/format.js";
import { about } from "../ui/narration.js";
/** @import { SeatReview } from "bergen-client" */
/** @import { Subject } from "../ui/narration.js" */
import { _ } from "../words.js";

/** @typedef {{result: number, earned: number, luck: number}} Figures In whole percents. */

/** About what one mistake costs at two seats. */
const BETTER_PLAY = 5;
const NOTABLE_LUCK = 20;

const IN_A_DUEL = {
  level: [
    _("You played about as well, and earned {own} against {rival}."),
    _("{name} played about as well, and earned {own} against {rival}."),
  ],
  better: [
    _("You played better, and earned {own} against {rival}."),
    _("{name} played better, and earned {own} against {rival}."),
  ],
  worse: [
    _("You played worse, and earned {own} against {rival}."),
    _("{name} played worse, and earned {own} against {rival}."),
  ],
};
const AT_A_TABLE = {
  level: [
    _("You played about as well as the best rival, and earned {own} against {rival}."),
    _("{name} played about as well as the best rival, and earned {own} against {rival}."),
  ],
  better: [
    _("You played better than the best rival, and earned {own} against {rival}."),
    _("{name} played better than the best rival, and earned {own} against {rival}."),
  ],
  worse: [
    _("You played worse than the best rival, and earned {own} against {rival}."),
    _("{name} played worse than the best rival, and earned {own} against {rival}."),
  ],
};

/**
 * Rounded so that they still add up. No play makes a result certain, so none earns 0 or 100.
 * @param {SeatReview} seat
 * @returns {Figures}
 */
export function figuresOf(seat) {
  const result = Math.round(seat.result * 100);
  const earned = Math.min(Math.max(Math.round(seat.earned * 100), 1), 99);
  return { result, earned, luck: result - earned };
}

/**
 * @param {SeatReview[]} seats
 * @param {number} seat
 * @param {Subject} subject
 * @param {number[]} forfeited
 */
export function skillSentence(seats, seat, subject, forfeited) {
  const shares = seats.map((each) => figuresOf(each).earned);
  // Where the match went on, a leaver's share is of an earlier moment, and cannot be compared.
  const leavers = seats.length > 2 ? forfeited : [];
  const rivals = shares.filter((_share, other) => other !== seat && !leavers.includes(other));
  const [own, rival] = [shares[seat], Math.max(0, ...rivals)];
  /** @param {string[]} sentences Of the visitor, and of another. */
  const say = (...[ofVisitor, ofAnother]) =>
    about(subject, ofVisitor, ofAnother, { own: percent(own / 100), rival: percent(rival / 100) });

  if (!seats[seat].choices)
    return say(_("You had no choice to make."), _("{name} had no choice to make."));
  if (leavers.includes(seat)) {
    return say(
      _("You had earned {own} on leaving the match."),
      _("{name} had earned {own} on leaving the match."),
    );
  }
  if (rivals.length === 0) {
    return say(
      _("You earned {own}, and every rival left the match."),
      _("{name} earned {own}, and every rival left the match."),
    );
  }
  const standing = Math.abs(own - rival) < BETTER_PLAY ? "level" : own > rival ? "better" : "worse";
  return say(...(seats.length === 2 ? IN_A_DUEL : AT_A_TABLE)[standing]);
}

/**
 * @param {SeatReview} seat
 * @param {Subject} subject
 */
export function luckSentence(seat, subject) {
  const { luck } = figuresOf(seat);
  if (Math.abs(luck) < NOTABLE_LUCK) return _("Luck had little to do with it.");
  if (luck > 0) return about(subject, _("You were lucky."), _("{name} was lucky."));
  return about(subject, _("You were unlucky."), _("{name} was unlucky."));
}
