/** `#/puzzles`: find the best move, in one position after another, or in one from a replay. */

/** @import { LegalMove, PuzzleVerdict } from "bergen-client" */
import { ensurePlayer } from "../api/accounts.js";
import { Board } from "../board/board.js";
import { Boneyard } from "../board/boneyard.js";
import { SeatCards } from "../board/seat-cards.js";
import { setTitle } from "../router.js";
import { nextPuzzle, replayPuzzle } from "../study/puzzle-kinds.js";
import { matchOf, positionOf } from "../study/puzzle-table.js";
import { rankedMoves } from "../study/ranked-moves.js";
import { answerLines, reasoning, verdictHeading } from "../study/verdict.js";
import { focusNextControl, listenForKeys } from "../table/keyboard.js";
import { turnPrompt } from "../table/prompt.js";
import { Turn } from "../table/turn.js";
import { fill, h } from "../ui/dom.js";
import { eventSentence } from "../ui/narration.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";

/**
 * @param {AbortSignal} signal
 * @param {string} [matchId]
 * @param {string} [seq]
 */
export async function puzzlesPage(signal, matchId, seq) {
  await ensurePlayer(signal);
  const puzzle = await (matchId ? replayPuzzle(matchId, Number(seq), signal) : nextPuzzle(signal));
  const match = matchOf(puzzle);
  const position = positionOf(puzzle, match);
  const seats = new SeatCards(match);
  const boneyard = new Boneyard(match);
  const board = new Board(signal, (side) => turn.chooseEnd(side));
  /** @type {Turn} */
  const turn = new Turn(match, board, draw, signal, answer);
  const prompt = h("p", { class: "prompt yours" });
  const outcome = h("div", { class: "puzzle-outcome", role: "status" });
  const chances = h("div", { class: "puzzle-chances" });
  const lines = h("div", { class: "board answer-lines" });
  const facts = h("div", { class: "table-facts" }, boneyard.element, puzzle.tally);
  const felt = h(
    "section",
    { class: "felt table", "aria-label": _("Puzzle") },
    [seats.element, facts, board.element, lines],
    h("div", { class: "near-side" }, outcome, turn.rack.element),
  );
  let isAsking = true;
  let isAnswered = false;

  function draw() {
    board.element.hidden = turn.rack.element.hidden = !isAsking;
    lines.hidden = isAsking;
    turn.show(match, position, isAsking);
    board.show(position, turn.endMarks);
    fill(prompt, turn.picked ? turnPrompt(match, position, turn) : _("Find the best move."));
    focusNextControl(felt);
  }

  function ask() {
    isAsking = true;
    fill(outcome, h("div", { class: "puzzle-question" }, prompt, puzzle.wayOut(isAnswered)));
    fill(chances);
    draw();
  }

  /**
   * The move is never taken, so that the position can be tried again.
   * @param {LegalMove} move
   */
  async function answer(move) {
    await puzzle.answer(move).then((verdict) => showVerdict(verdict, move), report);
    return false;
  }

  /**
   * @param {PuzzleVerdict} verdict
   * @param {LegalMove} move
   */
  function showVerdict(verdict, move) {
    const again = h("button", { type: "button", onclick: ask }, _("Try again"));
    const [first, ...others] = puzzle.waysOn(verdict);
    fill(
      outcome,
      h("h2", { class: verdict.correct && "correct" }, verdictHeading(verdict)),
      h("p", {}, reasoning(verdict)),
      h("div", { class: "buttons" }, first, again, others),
    );
    fill(lines, answerLines(position, move, verdict, signal));
    fill(
      chances,
      h("h2", {}, _("Chance of winning")),
      rankedMoves(verdict.moves, move, _("yours")),
    );
    [isAsking, isAnswered] = [false, true];
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  setTitle(_("Puzzles"));
  seats.show(
    match,
    match.seats.map(({ seat }) => ({
      score: position.scores[seat],
      tiles: position.tileCounts[seat],
      note: position.lastActs[seat],
      active: seat === match.turn,
      forfeited: false,
    })),
  );
  boneyard.show(position.handNumber, position.boneyard);
  ask();
  listenForKeys(felt, turn);
  requestAnimationFrame(() => focusNextControl(felt));
  const story = match.events.map((event) => h("li", {}, eventSentence(match, event, position)));
  return h(
    "div",
    { class: "table-page puzzle" },
    felt,
    h(
      "aside",
      { class: "card side-panel", tabindex: 0, "aria-label": _("About this puzzle") },
      h("h1", {}, _("Puzzle")),
      h("p", { class: "quiet" }, puzzle.about),
      chances,
      story.length > 0 && [h("h2", {}, _("This hand so far")), h("ol", { class: "story" }, story)],
    ),
  );
}
