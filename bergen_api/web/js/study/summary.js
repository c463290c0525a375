/** The end of a match in a sentence: how it was played, and how the tiles fell. */

import { moveAddress } from "../replay/address.js";
/** @import { Match, Review } from "bergen-client" */
import { fetchReview, isMistake } from "../replay/review.js";
import { fill, h } from "../ui/dom.js";
import { ownSeat } from "../ui/names.js";
import { who } from "../ui/narration.js";
import { report } from "../ui/notices.js";

/** About what one mistake costs. */
const BETTER_PLAY = 0.025;
const NOTABLE_LUCK = 0.2;

/**
 * It is about the viewer, or for a spectator about whoever came first.
 * @param {Match} match
 * @param {number[]} places
 * @param {AbortSignal} signal
 */
export function matchSummary(match, places, signal) {
  const element = h("p", { class: "match-summary", "aria-live": "polite" }, "Reviewing the play…");
  const seat = ownSeat(match)?.seat ?? places.indexOf(1);
  fetchReview(match.id, signal)
    .then((review) => fill(element, summary(match, review, seat)))
    .catch((error) => report(error, () => element.remove()));
  return element;
}

/**
 * @param {Match} match
 * @param {Review} review
 * @param {number} seat
 */
function summary(match, review, seat) {
  const { earned, luck, choices } = review.seats[seat];
  const isViewer = seat === ownSeat(match)?.seat;
  const [worst] = review.choices
    .filter((choice) => choice.seat === seat && isMistake(choice))
    .sort((one, other) => other.loss - one.loss);
  const play = choices ? playWords(earned - 1 / match.seats.length) : "had no choice to make";
  const link = `See ${isViewer ? "your" : "their"} worst mistake`;
  return [
    `${who(match, seat)} ${play}, and ${luckWords(luck, isViewer ? "were" : "was")}. `,
    worst && h("a", { href: moveAddress(match.id, worst.seq) }, link),
  ];
}

/** @param {number} lead What a seat earned beyond an equal share. */
function playWords(lead) {
  if (Math.abs(lead) < BETTER_PLAY) return "played about as well as the opposition";
  return lead > 0 ? "played better" : "played worse";
}

/**
 * @param {number} luck
 * @param {string} verb
 */
function luckWords(luck, verb) {
  if (Math.abs(luck) < NOTABLE_LUCK) return "luck had little to do with it";
  return `${verb} ${luck > 0 ? "lucky" : "unlucky"}`;
}
