/** `#/puzzles`: find the best move, in one position after another. */

import { ensurePlayer } from "../api/accounts.js";
/** @import { LegalMove, PuzzleVerdict } from "bergen-client" */
import { api } from "../api/client.js";
import { Board } from "../board/board.js";
import { Boneyard } from "../board/boneyard.js";
import { SeatCards } from "../board/seat-cards.js";
import { moveAddress } from "../replay/address.js";
import { setTitle, showPage } from "../router.js";
import { matchOf, positionOf } from "../study/puzzle-table.js";
import { rankedMoves } from "../study/ranked-moves.js";
import { reasoning, verdictHeading } from "../study/verdict.js";
import { focusNextControl, listenForKeys } from "../table/keyboard.js";
import { turnPrompt } from "../table/prompt.js";
import { Turn } from "../table/turn.js";
import { fill, h } from "../ui/dom.js";
import { eventSentence } from "../ui/narration.js";
import { report } from "../ui/notices.js";

const SOURCES = {
  own: "You met this position in a match, and there was a better move than yours.",
  computer: "This is from the computer's own play. One move is clearly best.",
};

/** @param {AbortSignal} signal */
export async function puzzlesPage(signal) {
  await ensurePlayer(signal);
  const puzzle = await api.getNextPuzzle({}, { signal });
  const match = matchOf(puzzle);
  const position = positionOf(puzzle, match);
  const seats = new SeatCards(match);
  const boneyard = new Boneyard(match);
  const board = new Board(signal, (side) => turn.chooseEnd(side));
  /** @type {Turn} */
  const turn = new Turn(match, board, draw, signal, answer);
  const prompt = h("p", { class: "prompt yours" });
  const outcome = h("div", { class: "puzzle-outcome", role: "status" }, prompt);
  const chances = h("div", { class: "puzzle-chances" });
  const felt = h(
    "section",
    { class: "felt table", "aria-label": "Puzzle" },
    [seats.element, h("div", { class: "table-facts" }, boneyard.element), board.element],
    h("div", { class: "near-side" }, outcome, turn.rack.element),
  );
  let isAnswered = false;

  function draw() {
    turn.show(match, position, !isAnswered);
    board.show(position, turn.endMarks);
    fill(prompt, turn.picked ? turnPrompt(match, position, turn) : "Find the best move.");
    focusNextControl(felt);
  }

  /** @param {LegalMove} move */
  async function answer(move) {
    try {
      showVerdict(await api.answerPuzzle({ puzzle_id: puzzle.id, ...move }, { signal }), move);
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  }

  /**
   * @param {PuzzleVerdict} verdict
   * @param {LegalMove} move
   */
  function showVerdict(verdict, move) {
    const { moves, match_id, seq } = verdict;
    const next = h(
      "button",
      { type: "button", class: "primary", onclick: showPage },
      "Next puzzle",
    );
    const replay =
      match_id &&
      h("a", { class: "button", href: moveAddress(match_id, seq ?? 0) }, "See the match");
    fill(
      outcome,
      h("h2", { class: verdict.correct && "correct" }, verdictHeading(verdict)),
      h("p", {}, reasoning(verdict)),
      h("div", { class: "buttons" }, next, replay),
    );
    fill(chances, h("h2", {}, "Chance of winning"), rankedMoves(moves, move, "yours"));
    isAnswered = true;
    turn.hints = moves.map((ranked) => ({ ...ranked, version: match.version }));
    turn.putBack();
    next.focus({ preventScroll: true });
  }

  setTitle("Puzzles");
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
  draw();
  listenForKeys(felt, turn);
  requestAnimationFrame(() => focusNextControl(felt));
  const story = match.events.map((event) => h("li", {}, eventSentence(match, event, position)));
  return h(
    "div",
    { class: "table-page puzzle" },
    felt,
    h(
      "aside",
      { class: "card side-panel", tabindex: 0, "aria-label": "About this puzzle" },
      h("h1", {}, "Puzzle"),
      h("p", { class: "quiet" }, SOURCES[puzzle.source]),
      chances,
      story.length > 0 && [h("h2", {}, "This hand so far"), h("ol", { class: "story" }, story)],
    ),
  );
}
