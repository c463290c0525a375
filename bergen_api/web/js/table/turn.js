/** The viewer's turn: picking a tile and an end, drawing, passing and asking for a hint. */

/** @import { HintedMove, LegalMove, Match, Side } from "../api/types.js" */
/** @import { Offers } from "../board/board.js" */
/** @import { Position } from "./position.js" */
import { ApiError, get, postOnce, renewHeldRequests } from "../api/http.js";
import { fillOnChange, h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { hasSeveralPeople } from "../ui/names.js";
import { placement } from "../ui/narration.js";
import { report } from "../ui/notices.js";
import { rackButtons } from "./rack.js";

const EVENTS_OVERDUE_MS = 2000;

export class Turn {
  /** @type {LegalMove[]} */
  #moves = [];
  /** @type {HintedMove[]} */
  #hints = [];
  /** @type {string | null} */
  #picked = null;
  /** The version at which a move was sent, so that no second one is offered. */
  #movedAt = 0;
  #match;
  #signal;
  #onChange;
  #rack = h("div", { class: "rack", role: "group", "aria-label": "Your tiles" });
  #draw = this.#moveButton("Draw", "draw");
  #pass = this.#moveButton("Pass", "pass");
  #hint = h("button", { type: "button", onclick: () => this.#askHint().catch(report) }, "Hint");

  /**
   * @param {Match} match
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(match, onChange, signal) {
    this.#match = match;
    this.#onChange = onChange;
    this.#signal = signal;
    const hintsAllowed = !match.rated && !hasSeveralPeople(match);
    const buttons = [this.#draw, this.#pass, hintsAllowed && this.#hint];
    this.element = h("div", { class: "turn" }, this.#rack, h("div", { class: "buttons" }, buttons));
  }

  /**
   * @param {Match} match
   * @param {Position} position
   * @param {boolean} upToDate Whether the position on show is the match's own.
   */
  show(match, { tiles, drawn }, upToDate) {
    if (match.version !== this.#match.version) [this.#picked, this.#hints] = [null, []];
    this.#match = match;
    const moves = upToDate && match.version !== this.#movedAt ? (match.you?.legal_moves ?? []) : [];
    this.#moves = moves;
    const state = { tiles, drawn, moves, hints: this.#hints, picked: this.#picked };
    fillOnChange(this.#rack, state, () => rackButtons(state, (tile) => this.#pick(tile)));
    this.#draw.disabled = !moves.some(({ type }) => type === "draw");
    this.#pass.disabled = !moves.some(({ type }) => type === "pass");
    this.#hint.disabled = !moves.some(({ type }) => type === "play") || this.#hints.length > 0;
  }

  /** What the viewer is to do now, or null off turn. */
  get prompt() {
    const [move] = this.#moves;
    const [best] = this.#hints;
    if (!move) return null;
    if (best) return `Best: ${placement(best)}, with a ${percent(best.win_chance)} chance to win.`;
    if (this.#picked) return `Choose an end for ${this.#picked}.`;
    if (move.type === "draw") return "Nothing fits. Draw from the boneyard.";
    if (move.type === "pass") return "Nothing fits and nothing can be drawn. Pass.";
    return move.end ? "Your turn." : "Your lead.";
  }

  /** @returns {Offers} */
  get offers() {
    return Object.fromEntries(this.#movesOfPicked().map(({ end, points }) => [end, points]));
  }

  /** @param {Side} side */
  chooseEnd(side) {
    this.#send(this.#movesOfPicked().find(({ end }) => end === side));
  }

  putBack() {
    this.#picked = null;
    this.#onChange();
  }

  /** @param {string} tile */
  placeOf(tile) {
    return this.#rack.querySelector(`[data-tile="${tile}"]`)?.getBoundingClientRect();
  }

  #movesOfPicked() {
    return this.#moves.filter(({ tile }) => tile !== null && tile === this.#picked);
  }

  /** @param {string} tile */
  #pick(tile) {
    this.#picked = tile;
    const moves = this.#movesOfPicked();
    const { left, right } = this.#match.hand?.ends ?? {};
    const endsAlike = left?.pips === right?.pips && left?.double === right?.double;
    if (moves.length === 1 || endsAlike) this.#send(moves.at(-1));
    else this.#onChange();
  }

  /**
   * @param {string} label
   * @param {LegalMove["type"]} type
   */
  #moveButton(label, type) {
    const onclick = () => this.#send(this.#moves.find((move) => move.type === type));
    return h("button", { type: "button", class: "primary", onclick }, label);
  }

  /**
   * The move's outcome is not read from the answer: it comes as events, like everyone else's.
   * @param {LegalMove | undefined} move
   */
  async #send(move) {
    if (!move) return;
    this.#movedAt = move.version;
    this.#hints = [];
    this.#onChange();
    try {
      await postOnce(`matches/${this.#match.id}/moves/`, this.#signal, move);
    } catch (error) {
      // A stale move needs no remark: the events that overtook it will explain.
      if (!(error instanceof ApiError && error.code === "stale_version")) {
        report(error);
        this.#movedAt = 0;
        return this.putBack();
      }
    }
    setTimeout(() => {
      if (this.#match.version === move.version) renewHeldRequests();
    }, EVENTS_OVERDUE_MS);
  }

  async #askHint() {
    const { moves } = await get(`matches/${this.#match.id}/hint/`, this.#signal);
    if (moves[0]?.version !== this.#moves[0]?.version) return;
    this.#hints = moves;
    this.#onChange();
  }
}
