/** The panels for the end of a hand and the end of the match. */

/** @import { HandEndedEvent, Match, MatchEndedEvent } from "bergen-client" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Shown } from "./playback.js" */
import { matchSummary } from "../study/summary.js";
import { wayBack } from "../tournaments/usher.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ownSeat, placeName } from "../ui/names.js";
import { eventSentence, handSentence, matchVerdict } from "../ui/narration.js";
import { _ } from "../words.js";
import { cancellation } from "./cancellation.js";
import { isLesson, lessonEnding } from "./lesson.js";
import { rematchOffer } from "./rematch.js";
import { ratingSentence, standings } from "./standings.js";

const CONFETTI = 18;

/**
 * @param {Match} match
 * @param {HandEndedEvent} ending
 * @param {number[]} forfeited
 * @param {() => void} dismiss
 */
export function handOutcome(match, ending, forfeited, dismiss) {
  return [
    h("h2", {}, _("End of hand {number}", { number: ending.hand_number })),
    h("p", {}, handSentence(match, ending, forfeited)),
    h("div", { class: "buttons" }, actionButton(_("Next hand"), dismiss, "primary")),
  ];
}

/**
 * Drawn once. The ratings come a moment after the result, so `update` takes the match again.
 * @param {Match} match
 * @param {MatchEndedEvent} result
 * @param {Shown[]} shown
 * @param {AbortSignal} signal
 * @returns {{parts: Child[], update?: (latest: Match) => void}}
 */
export function matchOutcome(match, result, shown, signal) {
  const heading = h("h2", { class: "verdict" }, matchVerdict(match, result));
  const { tournament } = match;
  if (!result.places) {
    const back = tournament !== null && wayBack(match, tournament, signal);
    return { parts: [heading, ...cancellation(match, signal), back] };
  }

  if (isLesson(match) && result.reason === "target")
    return { parts: [confetti(), ...lessonEnding(signal)] };

  const cause = shown.findLast(({ event }) => ["hand_ended", "forfeited"].includes(event.type));
  const place = result.places[ownSeat(match)?.seat ?? -1];
  const sentences = [
    cause && eventSentence(match, cause.event, cause.after),
    place > 1 &&
      match.seats.length > 2 &&
      _("Your place: {place}.", { place: placeName(match, place) }),
  ];
  const table = standings();
  const rating = ratingSentence(signal);
  const replay = h("a", { class: "button", href: `#/replay/${match.id}` }, _("Replay and review"));
  const parts = [
    place === 1 && confetti(),
    heading,
    table.element,
    h("p", {}, sentences.filter(Boolean).join(" "), " ", rating.element),
    matchSummary(match, signal),
    tournament ? wayBack(match, tournament, signal, replay) : rematchOffer(match, signal, replay),
  ];

  /** @param {Match} latest */
  function update(latest) {
    table.show(latest);
    rating.show(latest);
  }

  return { parts, update };
}

function confetti() {
  const scraps = Array.from({ length: CONFETTI }, (_scrap, index) => {
    const scrap = h("i", { class: `seat-${index % 4}` });
    scrap.style.setProperty("--across", `${index / (CONFETTI - 1)}`);
    scrap.style.setProperty("--luck", `${Math.random()}`);
    return scrap;
  });
  return h("div", { class: "confetti", "aria-hidden": "true" }, scraps);
}
