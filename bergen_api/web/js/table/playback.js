/** Shows a match's events one at a time, at a pace to follow, and stops at the end of each hand. */

/** @import { Match, MatchEvent } from "../api/types.js" */
import { addNotes, notesOn } from "../match-notes.js";
import { prefersReducedMotion } from "../ui/dom.js";
import { advance, beforeTheDeal } from "./position.js";

const MOVE_MS = 800;
const HEADER_MS = 1400;
const SAME_TURN_MS = 500;
/** With more than this many events to show, as after a long absence, playback hurries. */
const BACKLOG = 20;

export class Playback {
  /** @type {MatchEvent[]} */
  #queue;
  /** @type {MatchEvent[]} */
  shown;
  #shownAt = performance.now();
  #timer = 0;
  #match;
  #onShow;

  /**
   * @param {Match} match With all of its events.
   * @param {(event: MatchEvent) => void} onShow
   * @param {AbortSignal} signal
   */
  constructor(match, onShow, signal) {
    const events = match.events ?? [];
    const start = firstUnseen(match, events);
    this.#match = match;
    this.#onShow = onShow;
    this.shown = events.slice(0, start);
    this.#queue = events.slice(start);
    this.position = this.shown.reduce(advance, beforeTheDeal(match));
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#schedule();
  }

  /** The event to be shown next, if the table is behind the match. */
  get upcoming() {
    return this.#queue.at(0);
  }

  /** Whether the end of a hand is waiting to be dismissed. */
  get held() {
    return this.position.ending !== null && this.upcoming?.type === "hand_started";
  }

  /** @param {MatchEvent[]} events */
  add(events) {
    this.#queue.push(...events);
    this.#schedule();
  }

  dismiss() {
    if (!this.held) return;
    addNotes(this.#match.id, { dismissed: this.position.ending?.seq });
    this.#showNext();
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (!this.upcoming || this.held) return;
    const pace = prefersReducedMotion() || this.#queue.length > BACKLOG ? 0.15 : 1;
    const due = this.#shownAt + this.#gapBefore(this.upcoming) * pace;
    this.#timer = setTimeout(() => this.#showNext(), due - performance.now());
  }

  #showNext() {
    const [event] = this.#queue.splice(0, 1);
    this.shown.push(event);
    this.position = advance(this.position, event);
    this.#shownAt = performance.now();
    this.#onShow(event);
    this.#schedule();
  }

  /** @param {MatchEvent} event */
  #gapBefore(event) {
    const last = this.shown.at(-1);
    const { you } = this.#match;
    const gap = last?.type === "played" && last.header ? HEADER_MS : MOVE_MS;
    if (event.type === "hand_ended") return gap;
    if (!("seat" in event)) return 0;
    // What the viewer did by hand is answered at once.
    const inCharge =
      event.seat === you?.seat &&
      !this.shown.some((past) => past.type === "forfeited" && past.seat === you.seat);
    if (inCharge && (event.type === "played" || !you.auto_draw)) return 0;
    return last?.type === "drew" && last.seat === event.seat ? SAME_TURN_MS : gap;
  }
}

/**
 * Where a page that has just opened takes up the events: a player is shown the end of a hand that
 * they have not dismissed, and a lead that they have not answered.
 * @param {Match} match
 * @param {MatchEvent[]} events
 */
function firstUnseen({ id, status, you }, events) {
  if (!you || status !== "active") return events.length;
  const deal = events.findLastIndex(({ type }) => type === "hand_started");
  const hasPlayed = events
    .slice(deal)
    .some((event) => event.type === "played" && event.seat === you.seat);
  if (hasPlayed) return events.length;
  const ending = events.findLast(({ type }) => type === "hand_ended");
  return ending && ending.seq !== notesOn(id).dismissed ? deal : deal + 1;
}
