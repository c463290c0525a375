/** The panels for the end of a hand and the end of the match. */

/** @import { HandEnded, Match, MatchEnded, MatchEvent } from "../api/types.js" */
import { takeSeat } from "../api/seating.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ordinal, signed } from "../ui/format.js";
import { hasSeveralPeople } from "../ui/names.js";
import { eventSentence, handSentence, matchVerdict } from "../ui/narration.js";

/**
 * @param {Match} match
 * @param {HandEnded} ending
 * @param {() => void} dismiss
 */
export function handOutcome(match, ending, dismiss) {
  return [
    h("h2", {}, `End of hand ${ending.hand_number}`),
    h("p", {}, handSentence(match, ending)),
    h("div", { class: "buttons" }, actionButton("Next hand", dismiss, "primary")),
  ];
}

/**
 * @param {Match} match
 * @param {MatchEnded} result
 * @param {MatchEvent[]} events
 * @param {AbortSignal} signal
 */
export function matchOutcome(match, result, events, signal) {
  const cause = events.findLast(({ type }) => type === "hand_ended" || type === "forfeited");
  const own = match.you && match.seats[match.you.seat];
  const sentences = [
    cause && eventSentence(match, cause),
    own?.place && own.place > 1 && match.seats.length > 2 && `You came ${ordinal(own.place)}.`,
    own && own.rating_change !== null && `Your rating: ${signed(own.rating_change)}.`,
    own && match.rematch_id && hasSeveralPeople(match) && "A rematch has been offered.",
  ];
  const rematch = () =>
    takeSeat(`matches/${match.id}/rematch/`, signal, { auto_draw: match.you?.auto_draw });
  return [
    h("h2", {}, matchVerdict(match, result)),
    h("p", {}, sentences.filter(Boolean).join(" ")),
    h(
      "div",
      { class: "buttons" },
      own && actionButton("Rematch", rematch, "primary"),
      h("a", { class: "button", href: `#/replay/${match.id}` }, "Replay and review"),
    ),
  ];
}
