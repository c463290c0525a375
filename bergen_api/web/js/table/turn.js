/** The viewer's turn: picking a tile and an end, drawing, passing and asking for a hint. */

/** @import { HintedMove, LegalMove, Match, Side } from "bergen-client" */
/** @import { Board, EndMarks } from "../board/board.js" */
/** @import { Drag } from "./drag.js" */
/** @import { Position } from "./position.js" */
import { api } from "../api/client.js";
import { live, sendMove } from "../api/live.js";
import { h } from "../ui/dom.js";
import { hasSeveralPeople } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";
import { isLesson } from "./lesson.js";
import { Rack } from "./rack.js";

/** A move that has not come back as an event by now is said to be on its way. */
const SLOW_MS = 500;

export class Turn {
  /** @type {LegalMove[]} Empty unless the viewer may move now. */
  moves = [];
  /** @type {HintedMove[]} */
  hints = [];
  /** @type {string | null} */
  picked = null;
  /** @type {Side | null} */
  #aimed = null;
  /** @type {{version: number, slow: boolean} | null} The move on its way; no second is offered. */
  #sent = null;
  #match;
  #board;
  #signal;
  #onChange;
  #deliver;
  rack = new Rack(
    (tile) => this.#pick(tile),
    (tile) => this.#dragOf(tile),
  );
  #draw = this.#moveButton(_("Draw"), "draw");
  #pass = this.#moveButton(_("Pass"), "pass");
  #hint = h("button", { type: "button", onclick: () => this.#askHint().catch(report) }, _("Hint"));

  /**
   * @param {Match} match
   * @param {Board} board
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   * @param {(move: LegalMove) => Promise<boolean>} [deliver] Says whether the move was taken.
   */
  constructor(match, board, onChange, signal, deliver = (move) => sendMove(match.id, move)) {
    this.#deliver = deliver;
    this.#match = match;
    this.#board = board;
    this.#onChange = onChange;
    this.#signal = signal;
    const unsent = live.value.unsent.find(({ matchId }) => matchId === match.id)?.move;
    if (unsent) {
      this.#sent = { version: unsent.version, slow: true };
      this.#settle(this.#sent, deliver(unsent));
    }
    const mayAsk = !(match.rated || match.tournament || hasSeveralPeople(match) || isLesson(match));
    const offered = [this.#draw, this.#pass, mayAsk && this.#hint];
    this.buttons = h("div", { class: "buttons" }, offered);
  }

  /**
   * @param {Match} match
   * @param {Position} position
   * @param {boolean} settled Whether the position on show may be acted on.
   */
  show(match, { tiles, drawn }, settled) {
    if (match.version !== this.#match.version) [this.picked, this.hints] = [null, []];
    if (match.version !== this.#sent?.version) this.#sent = null;
    this.#match = match;
    const moves = settled && !this.#sent ? (match.you?.legal_moves ?? []) : [];
    this.moves = moves;
    this.rack.show({ tiles, drawn, moves, hints: this.hints, picked: this.picked });
    this.#draw.disabled = !moves.some(({ type }) => type === "draw");
    this.#pass.disabled = !moves.some(({ type }) => type === "pass");
    this.#hint.disabled = !moves.some(({ type }) => type === "play") || this.hints.length > 0;
  }

  get isSlowToSend() {
    return this.#sent?.slow === true;
  }

  /** The hint for the tile that is picked, or else the best of all. */
  get advice() {
    return this.hints.find(({ tile }) => this.picked === null || tile === this.picked);
  }

  /** @returns {EndMarks} */
  get endMarks() {
    const offers = Object.fromEntries(
      this.#movesOfPicked().map(({ end, points }) => [end, points]),
    );
    return { offers, best: this.advice?.end, aimed: this.#aimed };
  }

  /** @param {Side} side */
  chooseEnd(side) {
    this.#send(this.#movesOfPicked().find(({ end }) => end === side));
  }

  putBack() {
    this.picked = null;
    this.#onChange();
  }

  #movesOfPicked() {
    return this.moves.filter(({ tile }) => tile !== null && tile === this.picked);
  }

  /** @param {string} tile */
  #pick(tile) {
    this.picked = tile;
    const moves = this.#movesOfPicked();
    const { left, right } = this.#match.hand?.ends ?? {};
    const endsAlike = left?.pips === right?.pips && left?.double === right?.double;
    if (moves.length > 1 && !endsAlike) this.#onChange();
    else this.#send(moves.find(({ end }) => end === this.advice?.end) ?? moves.at(-1));
  }

  /**
   * @param {string} tile
   * @returns {Drag}
   */
  #dragOf(tile) {
    return {
      move: (point) => {
        const aimed = this.#board.endNear(point);
        if (tile === this.picked && aimed === this.#aimed) return;
        [this.picked, this.#aimed] = [tile, aimed];
        this.#onChange();
      },
      drop: (point) => {
        const side = point && this.#board.endNear(point);
        const move = side && this.#movesOfPicked().find(({ end }) => end === null || end === side);
        this.#aimed = null;
        if (move) this.#send(move);
        else this.putBack();
      },
    };
  }

  /**
   * @param {string} label
   * @param {LegalMove["type"]} type
   */
  #moveButton(label, type) {
    const onclick = () => this.#send(this.moves.find((move) => move.type === type));
    return h("button", { type: "button", class: "primary", onclick }, label);
  }

  /**
   * The move's outcome is not read from the answer: it comes as events, like everyone else's.
   * @param {LegalMove | undefined} move
   */
  async #send(move) {
    if (!move) return;
    const sent = { version: move.version, slow: false };
    this.#sent = sent;
    this.hints = [];
    this.#onChange();
    this.#ifStillUnseen(sent, SLOW_MS, () => {
      sent.slow = true;
      this.#onChange();
    });
    await this.#settle(sent, this.#deliver(move));
  }

  /**
   * @param {object} sent
   * @param {Promise<boolean>} delivery
   */
  async #settle(sent, delivery) {
    if ((await delivery) || this.#signal.aborted || this.#sent !== sent) return;
    this.#sent = null;
    this.putBack();
  }

  /**
   * @param {object} sent
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #ifStillUnseen(sent, milliseconds, action) {
    setTimeout(() => this.#sent === sent && !this.#signal.aborted && action(), milliseconds);
  }

  async #askHint() {
    const { moves } = await api.getHint({ match_id: this.#match.id }, { signal: this.#signal });
    if (moves[0]?.version !== this.moves[0]?.version) return;
    [this.hints, this.picked] = [moves, null];
    this.#onChange();
  }
}
