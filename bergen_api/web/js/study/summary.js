/** A finished match in a few words: how it was played, and how the tiles fell. */

/** @import { Match, Review } from "bergen-client" */
import { moveAddress, puzzleAddress } from "../replay/address.js";
import { fetchReview, isMistake } from "../replay/review.js";
import { fill, h } from "../ui/dom.js";
import { ownSeat } from "../ui/names.js";
import { subjectAt } from "../ui/narration.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";
import { luckSentence, skillSentence } from "./judgement.js";

/**
 * It is about the viewer, or for a spectator about whoever came first.
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function matchSummary(match, signal) {
  const element = h(
    "p",
    { class: "match-summary", "aria-live": "polite" },
    _("Reviewing the play…"),
  );
  fetchReview(match.id, signal)
    .then((review) => fill(element, summary(match, review)))
    .catch((error) => report(error, () => element.remove()));
  return element;
}

/**
 * @param {Match} match
 * @param {Review} review
 */
export function summary(match, { seats, choices }) {
  const seat = ownSeat(match)?.seat ?? match.seats.findIndex(({ place }) => place === 1);
  const isViewer = seat === ownSeat(match)?.seat;
  const [worst] = choices
    .filter((choice) => choice.seat === seat && isMistake(choice))
    .sort((one, other) => other.loss - one.loss);
  // The position that was taken over is in its luck, and that says little of the tiles.
  const luck = match.copied_until
    ? _("Only the moves since you took over are judged.")
    : luckSentence(seats[seat], subjectAt(match, seat));
  const see = isViewer ? _("See your worst mistake") : _("See their worst mistake");
  const forfeited = match.seats.filter(({ forfeit }) => forfeit).map((one) => one.seat);
  const sentences = `${skillSentence(seats, seat, subjectAt(match, seat), forfeited)} ${luck} `;
  if (!worst) return [sentences];
  return [
    sentences,
    h("a", { href: moveAddress(match.id, worst.seq) }, see),
    " · ",
    h("a", { href: puzzleAddress(match.id, worst.seq) }, _("Try it as a puzzle")),
  ];
}
