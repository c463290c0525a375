/** A review's figures as a page shows them, and the sentences that follow from those alone. */

/** @import { SeatReview } from "bergen-client" */

/** @typedef {{result: number, earned: number, luck: number}} Figures In whole percents. */

/** About what one mistake costs at two seats. */
const BETTER_PLAY = 5;
const NOTABLE_LUCK = 20;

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
 * @param {string} subject
 * @param {number[]} forfeited
 */
export function playSentence(seats, seat, subject, forfeited) {
  if (!seats[seat].choices) return `${subject} had no choice to make.`;
  const shares = seats.map((each) => figuresOf(each).earned);
  // Where the match went on, a leaver's share is of an earlier moment, and cannot be compared.
  const leavers = seats.length > 2 ? forfeited : [];
  const rivals = shares.filter((_, other) => other !== seat && !leavers.includes(other));
  const [own, rival] = [shares[seat], Math.max(...rivals)];
  if (leavers.includes(seat)) return `${subject} had earned ${own}% on leaving the match.`;
  if (rivals.length === 0) return `${subject} earned ${own}%, and every rival left the match.`;
  const isLevel = Math.abs(own - rival) < BETTER_PLAY;
  if (seats.length === 2) {
    if (isLevel) return `${subject} played about as well, and earned ${own}% against ${rival}%.`;
    return own > rival
      ? `${subject} played better, and earned ${own}% against ${rival}%.`
      : `${subject} played worse, and earned ${own}% against ${rival}%.`;
  }
  if (isLevel) {
    return `${subject} played about as well as the best rival, and earned ${own}% against ${rival}%.`;
  }
  return own > rival
    ? `${subject} played better than the best rival, and earned ${own}% against ${rival}%.`
    : `${subject} played worse than the best rival, and earned ${own}% against ${rival}%.`;
}

/**
 * @param {SeatReview} seat
 * @param {string | null} name Null for the viewer.
 */
export function luckSentence(seat, name) {
  const { luck } = figuresOf(seat);
  if (Math.abs(luck) < NOTABLE_LUCK) return "Luck had little to do with it.";
  if (name === null) return luck > 0 ? "You were lucky." : "You were unlucky.";
  return luck > 0 ? `${name} was lucky.` : `${name} was unlucky.`;
}
