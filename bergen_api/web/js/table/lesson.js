/** The guided hand: at each turn one thing to do, and why. */

import { computerButtons } from "../home/play-the-computer.js";
import { notesOn } from "../match-notes.js";
import { h } from "../ui/dom.js";
/** @import { LegalMove, Match } from "bergen-client" */
import { _ } from "../words.js";

/** @type {{allows: (move: LegalMove, match: Match) => boolean, advice: string}[]} */
const STEPS = [
  {
    allows: ({ tile }) => tile === "1-4",
    advice: _("The computer led 1-1. Tiles join number against equal number, so press your 1-4."),
  },
  {
    allows: ({ tile, end }, { hand }) =>
      tile === "4-5" && end !== null && hand?.ends?.[end].pips === 4,
    advice: _(
      "The ends show 4 and 5. Your 4-5 leaves a 5 at both: a double header, worth 2 points.",
    ),
  },
  {
    allows: ({ tile }) => tile === "5-5",
    advice: _(
      "The computer had no 5. Lay your 5-5: equal ends with a double are a triple header, worth 3.",
    ),
  },
  {
    allows: ({ type }) => type === "draw",
    advice: _("Your last tile has no 5, so draw one from the boneyard."),
  },
  {
    allows: ({ tile }) => tile === "3-5",
    advice: _(
      "You drew 3-5. A tile that fits must be played. Press it, and then choose either end.",
    ),
  },
  {
    allows: ({ tile }) => tile === "2-4",
    advice: _("Lay your last tile. Going out ends the hand and scores 1."),
  },
];

/** @param {Match} match */
export function isLesson({ id }) {
  return notesOn(id).lesson === true;
}

/**
 * The match with only the moves that the lesson asks for.
 * @param {Match} match
 * @returns {Match}
 */
export function guided(match) {
  const step = stepOf(match);
  if (!step || !match.you) return match;
  const legal_moves = match.you.legal_moves.filter((move) => step.allows(move, match));
  return { ...match, you: { ...match.you, legal_moves } };
}

/** @param {Match} match */
export function lessonAdvice(match) {
  const step = stepOf(match);
  if (!step) return null;
  const progress = _("{step} of {steps}.", { step: STEPS.indexOf(step) + 1, steps: STEPS.length });
  return `${progress} ${step.advice}`;
}

/** @param {AbortSignal} signal */
export function lessonEnding(signal) {
  return [
    h("h2", { class: "verdict" }, _("That is the whole game")),
    h(
      "p",
      {},
      _(
        "Make both ends match, and keep others from doing so. A real match goes to 15 points, over several hands.",
      ),
    ),
    h(
      "div",
      { class: "buttons" },
      computerButtons(signal)[0],
      h("a", { class: "button", href: "#/how-to-play" }, _("Read the rules")),
    ),
  ];
}

/**
 * None off turn, or once the hand has left the lesson's path, as it can on another device.
 * @param {Match} match
 */
function stepOf(match) {
  const { events, you } = match;
  if (!isLesson(match) || !you) return null;
  const made = (events ?? []).filter(
    (event) => (event.type === "played" || event.type === "drew") && event.seat === you.seat,
  );
  const step = STEPS.at(made.length);
  return step && you.legal_moves.some((move) => step.allows(move, match)) ? step : null;
}
