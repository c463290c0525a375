/** The two kinds of puzzle: the player's next one, which counts, and a position from a replay. */

/** @import { LegalMove, Position, PuzzleVerdict } from "bergen-client" */
/** @import { Child } from "../ui/dom.js" */
import { api } from "../api/client.js";
import { moveAddress } from "../replay/address.js";
import { showPage } from "../router.js";
import { actionButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";

/**
 * @typedef {object} SetPuzzle
 * @property {string} id
 * @property {Position} position
 * @property {string} about
 * @property {HTMLElement | null} tally
 * @property {(move: LegalMove) => Promise<PuzzleVerdict>} answer
 * @property {(isAnswered: boolean) => Child} wayOut Offered beside the question.
 * @property {(verdict: PuzzleVerdict) => Child[]} waysOn Offered beside a verdict.
 */

const SOURCES = {
  own: _("You met this position in a match, and there was a better move than yours."),
  computer: _("This is from the computer's own play. One move is clearly best."),
};

/**
 * @param {AbortSignal} signal
 * @returns {Promise<SetPuzzle>}
 */
export async function nextPuzzle(signal) {
  const tally = h("span", { class: "puzzle-tally" });
  const [{ id, position, source }] = await Promise.all([
    api.getNextPuzzle({}, { signal }),
    showTally(),
  ]);

  async function showTally() {
    const { solved, streak, best_streak } = await api.getPuzzleTally({}, { signal });
    fill(
      tally,
      _("Solved {solved} · Streak {streak} · Best {best}", { solved, streak, best: best_streak }),
    );
  }

  async function skip() {
    await api.skipPuzzle({ puzzle_id: id }, { signal });
    await showPage();
  }

  return {
    id,
    position,
    about: [SOURCES[source], _("Only your first answer counts, and a skip ends your streak.")].join(
      " ",
    ),
    tally,
    async answer(move) {
      const verdict = await api.answerPuzzle({ puzzle_id: id, ...move }, { signal });
      showTally().catch(report);
      return verdict;
    },
    wayOut: (isAnswered) =>
      isAnswered ? actionButton(_("Next puzzle"), showPage) : actionButton(_("Skip"), skip),
    waysOn: ({ match_id, seq }) => [
      h("button", { type: "button", class: "primary", onclick: showPage }, _("Next puzzle")),
      match_id &&
        h("a", { class: "button", href: moveAddress(match_id, seq ?? 0) }, _("See the match")),
    ],
  };
}

/**
 * @param {string} match_id
 * @param {number} seq
 * @param {AbortSignal} signal
 * @returns {Promise<SetPuzzle>}
 */
export async function replayPuzzle(match_id, seq, signal) {
  const { position } = await api.getPosition({ match_id, seq }, { signal });
  /** @param {string} look */
  const back = (look) =>
    h("a", { class: look, href: moveAddress(match_id, seq) }, _("See the match"));
  return {
    id: `${match_id}/${seq}`,
    position,
    about: _("This is from a replay, which shows the answer, so it does not count as solved."),
    tally: null,
    answer: (move) => api.answerPosition({ match_id, seq, ...move }, { signal }),
    wayOut: () => back("button"),
    waysOn: () => [back("button primary")],
  };
}
