/** A dealt match, live: puts the seats, the board and the viewer's turn together. */

/** @import { Match, MatchEvent, Played } from "../api/types.js" */
/** @import { SeatState } from "../board/seat-cards.js" */
import { inboxUpdates, matchUpdates } from "../api/follow.js";
import { get } from "../api/http.js";
import { Board } from "../board/board.js";
import { SeatCards } from "../board/seat-cards.js";
import { pipsOf } from "../board/tile.js";
import { setTitle } from "../router.js";
import { fill, fillOnChange, h } from "../ui/dom.js";
import { count } from "../ui/format.js";
import { hasSeveralPeople, seatName } from "../ui/names.js";
import { HEADER_NAMES, who } from "../ui/narration.js";
import { report } from "../ui/notices.js";
import { clock } from "./clock.js";
import { focusNextControl, listenForKeys } from "./keyboard.js";
import { handOutcome, matchOutcome } from "./outcome.js";
import { Playback } from "./playback.js";
import { SidePanel } from "./side-panel.js";
import { Turn } from "./turn.js";

const BANNER_MS = 1800;

export class Table {
  #match;
  #signal;
  #playback;
  #seats;
  #board;
  #turn;
  #side;
  #felt;
  #stock = h("span");
  #prompt = h("p", { class: "prompt", role: "status" });
  #outcome = h("div", { class: "outcome-panel" });

  /**
   * @param {Match} match With all of its events.
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#match = match;
    this.#signal = signal;
    this.#playback = new Playback(match, (event) => this.#present(event), signal);
    this.#seats = new SeatCards(match);
    this.#turn = new Turn(match, () => this.#draw(), signal);
    this.#board = new Board(signal, (side) => this.#turn.chooseEnd(side));
    this.#side = new SidePanel(match, signal);
    const time = clock(() => this.#match, signal);
    this.#felt = h(
      "section",
      { class: "felt table", "aria-label": "Table" },
      this.#seats.element,
      h("div", { class: "table-facts" }, this.#stock, time),
      this.#board.element,
      h("div", { class: "near-side" }, this.#prompt, this.#turn.element, this.#outcome),
    );
    const heading = h("h1", { class: "unseen" }, "Match");
    this.element = h("div", { class: "table-page" }, heading, this.#felt, this.#side.element);

    for (const event of this.#playback.shown) this.#side.record(match, event);
    this.#draw();
    listenForKeys(this.#felt, this.#turn);
    // Nothing can take the focus until the table is on the page.
    requestAnimationFrame(() => focusNextControl(this.#felt));
    this.#follow().catch(report);
  }

  async #follow() {
    for await (const match of matchUpdates(this.#match, this.#signal)) {
      this.#match = match;
      this.#playback.add(match.events ?? []);
      this.#draw();
    }
    const { id, you } = this.#match;
    if (!you || !hasSeveralPeople(this.#match)) return;
    // An offer of a rematch is no event of this match: it comes to the inbox.
    for await (const _inbox of inboxUpdates(this.#signal)) {
      this.#match = await get(`matches/${id}/`, this.#signal);
      this.#draw();
      if (this.#match.rematch_id) return;
    }
  }

  /** @param {MatchEvent} event */
  #present(event) {
    this.#side.record(this.#match, event);
    if (event.type !== "played") return this.#draw();
    const origin = this.#turn.placeOf(event.tile) ?? this.#seats.place(event.seat);
    this.#draw();
    this.#board.slideNewestFrom(origin);
    this.#announceHeader(event);
  }

  /** @param {Played} played */
  #announceHeader({ header, seat, points }) {
    if (!header) return;
    const banner = h(
      "p",
      { class: "banner", "aria-hidden": "true" },
      h("b", {}, `${HEADER_NAMES[header]} +${points}`),
      h("bdi", {}, who(this.#match, seat)),
    );
    this.#board.element.querySelector(".banner")?.remove();
    this.#board.element.append(banner);
    setTimeout(() => banner.remove(), BANNER_MS);
  }

  #draw() {
    const match = this.#match;
    const { position, upcoming, held, shown } = this.#playback;
    const { ending, result } = position;
    const over = held || result !== null;
    const actor = upcoming ? ("seat" in upcoming ? upcoming.seat : null) : match.turn;

    this.#turn.show(match, position, !upcoming);
    this.#turn.element.hidden = over || !match.you || match.seats[match.you.seat].forfeit !== null;
    this.#seats.show(
      match,
      match.seats.map(({ seat }) => this.#seatState(seat, actor)),
    );
    fill(this.#stock, `Hand ${position.handNumber} · ${position.boneyard} in the boneyard`);
    const waiting = actor === null || actor === match.you?.seat;
    const prompt = this.#turn.prompt ?? (waiting ? "" : `${seatName(match, actor)} to play…`);
    fillOnChange(this.#prompt, prompt, () => prompt);
    this.#prompt.classList.toggle("yours", this.#turn.prompt !== null);
    this.#prompt.hidden = over;
    fillOnChange(this.#outcome, [held && ending, result && [match.seats, match.rematch_id]], () => {
      if (result) return matchOutcome(match, result, shown, this.#signal);
      return held && ending && handOutcome(match, ending, () => this.#playback.dismiss());
    });
    this.#board.show(position, this.#turn.offers);
    setTitle(match.you?.legal_moves.length ? "Your turn" : "Match");
    focusNextControl(this.#felt);
  }

  /**
   * @param {number} seat
   * @param {number | null} actor
   * @returns {SeatState}
   */
  #seatState(seat, actor) {
    const { scores, tileCounts, lastActs, ending } = this.#playback.position;
    const revealed = ending?.seat_tiles[seat];
    const pips = revealed?.flatMap(pipsOf).reduce((sum, number) => sum + number, 0) ?? 0;
    return {
      score: scores[seat],
      tiles: revealed ?? tileCounts[seat],
      note: revealed ? (revealed.length ? count(pips, "pip") : "went out") : lastActs[seat],
      active: seat === actor,
    };
  }
}
