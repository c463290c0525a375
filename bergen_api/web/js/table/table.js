/** A dealt match, live: puts the seats, the board and the viewer's turn together. */

/** @import { Event as MatchEvent, Match } from "bergen-client" */
/** @import { SeatState } from "../board/seat-cards.js" */
import { onMatch } from "../api/live.js";
import { Board } from "../board/board.js";
import { Boneyard } from "../board/boneyard.js";
import { SeatCards } from "../board/seat-cards.js";
import { setTitle, showPage } from "../router.js";
import { blockCount } from "../ui/block-count.js";
import { fill, fillOnChange, h } from "../ui/dom.js";
import { hasSeveralPeople } from "../ui/names.js";
import { subjectAt } from "../ui/narration.js";
import { nudge } from "../ui/sounds.js";
import { _ } from "../words.js";
import { clock } from "./clock.js";
import { Effects } from "./effects.js";
import { focusNextControl, listenForKeys } from "./keyboard.js";
import { guided, isLesson } from "./lesson.js";
import { handOutcome, matchOutcome } from "./outcome.js";
import { Playback } from "./playback.js";
import { turnPrompt } from "./prompt.js";
import { SidePanel } from "./side-panel.js";
import { SuitCounter } from "./suit-counter.js";
import { counterSwitch, muteSwitch } from "./switches.js";
import { tableTalk } from "./talk.js";
import { Turn } from "./turn.js";

export class Table {
  #match;
  #signal;
  #playback;
  #seats;
  #boneyard;
  #board;
  /** @type {Turn} */
  #turn;
  #effects;
  #side;
  #felt;
  #play;
  #counter = new SuitCounter();
  #prompt = h("p", { class: "prompt", role: "status" });
  #outcome = h("div", { class: "outcome-panel" });
  /** @type {ReturnType<typeof matchOutcome> | undefined} */
  #ending;
  /** Whether others have moved since the viewer last had a move to make. */
  #kept = false;

  /**
   * @param {Match} match One that the live value follows.
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#match = guided(match);
    this.#signal = signal;
    this.#playback = new Playback(match, (event) => this.#present(event), signal);
    this.#seats = new SeatCards(match);
    this.#boneyard = new Boneyard(match);
    this.#board = new Board(signal, (side) => this.#turn.chooseEnd(side));
    this.#turn = new Turn(match, this.#board, () => this.#draw(), signal);
    this.#side = new SidePanel(match);
    const { rack, buttons } = this.#turn;
    const pieces = { seats: this.#seats, board: this.#board, boneyard: this.#boneyard, rack };
    this.#effects = new Effects(match, pieces);
    const time = clock(() => this.#match, signal);
    const talk = match.you && hasSeveralPeople(match) && tableTalk(match, this.#seats, signal);
    const counter = this.#counter.element;
    const controls = h("div", { class: "controls" }, counterSwitch(counter), buttons, muteSwitch());
    this.#play = h("div", {}, counter, this.#prompt, rack.element, controls);
    this.#felt = h(
      "section",
      { class: "felt table", "aria-label": _("Table") },
      this.#seats.element,
      h(
        "div",
        { class: "table-facts" },
        h("div", { class: "beside-clock" }, this.#boneyard.element, talk, this.#effects.banner),
        time,
      ),
      this.#board.element,
      h("div", { class: "near-side" }, this.#play, this.#outcome),
    );
    const heading = h("h1", { class: "unseen" }, _("Match"));
    this.element = h("div", { class: "table-page" }, heading, this.#felt, this.#side.element);

    this.#draw();
    listenForKeys(this.#felt, this.#turn);
    // Nothing can take the focus until the table is on the page.
    requestAnimationFrame(() => focusNextControl(this.#felt));
    onMatch(match, (latest) => this.#keepUp(latest), signal);
  }

  /** @param {Match} match */
  #keepUp(match) {
    // After a restore from a backup, moves that are on show have not been made.
    if (match.version < this.#match.version) return showPage();
    this.#match = guided(match);
    this.#playback.keepUp(match);
    this.#draw();
  }

  /** @param {MatchEvent | null} event */
  #present(event) {
    if (!event) return this.#draw();
    if ("seat" in event && event.seat !== this.#match.you?.seat) this.#kept = true;
    this.#effects.present(event, this.#playback.position.forfeited, () => this.#draw());
    if (event.type === "match_ended") this.#felt.scrollIntoView({ block: "end" });
  }

  #draw() {
    const match = this.#match;
    const { position, upcoming, shown } = this.#playback;
    const actor = upcoming ? ("seat" in upcoming ? upcoming.seat : null) : match.turn;
    this.#drawTurn(actor);
    this.#drawOutcome();
    this.#seats.show(
      match,
      match.seats.map(({ seat }) => this.#seatState(seat, actor)),
    );
    this.#boneyard.show(position.handNumber, position.boneyard);
    this.#counter.show(position);
    this.#board.show(position, this.#turn.endMarks);
    this.#side.show(match, shown);
    setTitle(
      match.you?.legal_moves.length ? _("Your turn") : match.result ? _("Match over") : _("Match"),
    );
    focusNextControl(this.#felt);
  }

  /** @param {number | null} actor */
  #drawTurn(actor) {
    const [match, turn] = [this.#match, this.#turn];
    const { position, settled } = this.#playback;
    const playing = match.you !== null && !position.forfeited.includes(match.you.seat);
    turn.show(match, position, settled);
    turn.rack.element.hidden = !playing;
    turn.buttons.hidden = !playing;
    if (this.#kept && turn.moves.length > 0) {
      this.#kept = false;
      nudge();
    }
    const own = turnPrompt(match, position, turn);
    const another = actor !== null && !(playing && actor === match.you?.seat);
    const prompt =
      own ??
      (another && _("{name} to play…", { name: subjectAt(match, actor, position.forfeited) }));
    fillOnChange(this.#prompt, prompt, () => prompt);
    this.#prompt.classList.toggle("guiding", isLesson(match));
    this.#prompt.classList.toggle("yours", own !== null);
  }

  #drawOutcome() {
    const { position, betweenHands, shown } = this.#playback;
    const { ending, result, forfeited } = position;
    this.#play.hidden = betweenHands || result !== null;
    if (!result) {
      const dismiss = () => this.#playback.dismiss();
      return fillOnChange(this.#outcome, betweenHands && ending, () => {
        return betweenHands && ending && handOutcome(this.#match, ending, forfeited, dismiss);
      });
    }
    if (!this.#ending) {
      this.#ending = matchOutcome(this.#match, result, shown, this.#signal);
      fill(this.#outcome, this.#ending.parts);
    }
    this.#ending.update?.(this.#match);
  }

  /**
   * @param {number} seat
   * @param {number | null} actor
   * @returns {SeatState}
   */
  #seatState(seat, actor) {
    const { scores, tileCounts, lastActs, ending, forfeited } = this.#playback.position;
    const state = {
      score: scores[seat],
      active: seat === actor,
      forfeited: forfeited.includes(seat),
    };
    if (!ending) return { ...state, tiles: tileCounts[seat], note: lastActs[seat] };
    const tiles = ending.seat_tiles[seat];
    const counted = ending.reason === "blocked" ? blockCount(this.#match, tiles) : "";
    return { ...state, tiles, note: tiles.length > 0 ? counted : _("went out") };
  }
}
