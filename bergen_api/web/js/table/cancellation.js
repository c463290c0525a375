/** Why a match was called off, and the way to try again. */

/** @import { Match, Seat } from "bergen-client" */
import { takeSeat } from "../api/seating.js";
import { notesOn } from "../match-notes.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ownSeat } from "../ui/names.js";
import { cancellationSentence } from "../ui/narration.js";

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function cancellation(match, signal) {
  const back = h("a", { class: "button", href: "#/" }, "Back to the lobby");
  return [
    h("p", {}, cancellationSentence(match)),
    h("div", { class: "buttons" }, againButton(match, signal), back),
  ];
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function againButton(match, signal) {
  const own = ownSeat(match);
  const { quick } = notesOn(match.id);
  if (!own || match.practice || match.tournament) return null;
  if (quick) {
    return actionButton("Look again", () => takeSeat("quickMatch", signal, quick), "primary");
  }
  const opponents = match.seats.filter((seat) => seat !== own).map(asOpponent);
  const { rules, turn_seconds, visibility, unrated_reason } = match;
  const rated = unrated_reason === "by_choice" ? false : undefined;
  const auto_draw = match.you?.auto_draw;
  const settings = { opponents, rules, turn_seconds, visibility, rated, auto_draw };
  const label = opponents.some(({ kind }) => kind === "invite") ? "Invite again" : "Start again";
  return actionButton(label, () => takeSeat("createMatch", signal, settings), "primary");
}

/** @param {Seat} seat */
function asOpponent({ kind, level, username }) {
  if (kind === "cpu") return { kind, level };
  return username ? { kind: "invite", username } : { kind: "open" };
}
