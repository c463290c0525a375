/** Shows a match's events one at a time, at a pace to follow, and stops at the end of each hand. */

/** @import { Event as MatchEvent, Match } from "bergen-client" */
/** @import { Position } from "./position.js" */
import { addNotes, notesOn } from "../match-notes.js";
import { prefersReducedMotion } from "../ui/dom.js";
import { advance, beforeTheDeal } from "./position.js";

/** @typedef {{event: MatchEvent, after: Position}} Shown */

const MOVE_MS = 800;
const HEADER_MS = 1400;
const DEAL_MS = 1300;
const SAME_TURN_MS = 500;
/** How long the end of a hand stays up for someone who is not going to dismiss it. */
const HAND_END_MS = 4000;
/** New controls wait this long, or the second half of a double press would land on them. */
const DOUBLE_PRESS_MS = 500;
/** With more than this many events to show, as after a long absence, playback hurries. */
const BACKLOG = 20;

export class Playback {
  /** @type {Shown[]} */
  shown = [];
  /** @type {MatchEvent[]} */
  #queue;
  #shownAt = performance.now();
  #timer = 0;
  #justDealt = false;
  #match;
  #onShow;

  /**
   * @param {Match} match With all of its events.
   * @param {(event: MatchEvent | null) => void} onShow Given null when only `settled` has changed.
   * @param {AbortSignal} signal
   */
  constructor(match, onShow, signal) {
    const events = match.events ?? [];
    const start = firstUnseen(match, events);
    this.#match = match;
    this.#onShow = (/** @type {MatchEvent | null} */ event) => signal.aborted || onShow(event);
    this.position = beforeTheDeal(match);
    for (const event of events.slice(0, start)) this.#advance(event);
    this.#queue = events.slice(start);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#schedule();
  }

  /** The event to be shown next, if the table is behind the match. */
  get upcoming() {
    return this.#queue.at(0);
  }

  /** Whether the position on show is the match's own, and has been up long enough to act on. */
  get settled() {
    return !this.upcoming && !this.#justDealt;
  }

  /** Whether the end of a hand is on show, with another hand to follow. */
  get betweenHands() {
    return this.position.ending !== null && this.upcoming?.type === "hand_started";
  }

  /** @param {Match} match As it now stands, with all of its events. */
  keepUp({ events }) {
    this.#queue.push(...(events ?? []).slice(this.shown.length + this.#queue.length));
    this.#schedule();
  }

  dismiss() {
    if (!this.betweenHands) return;
    addNotes(this.#match.id, { dismissed: this.position.ending?.seq });
    this.#showNext();
  }

  #schedule() {
    clearTimeout(this.#timer);
    const event = this.upcoming;
    if (!event || (this.betweenHands && this.#viewerHasMovesToCome())) return;
    const due = this.#shownAt + this.#gapBefore(event);
    this.#timer = setTimeout(() => this.#showNext(), due - performance.now());
  }

  #viewerHasMovesToCome() {
    const { you } = this.#match;
    if (!you || this.position.forfeited.includes(you.seat)) return false;
    return !this.#queue.some(
      (event) =>
        event.type === "match_ended" || (event.type === "forfeited" && event.seat === you.seat),
    );
  }

  #showNext() {
    const [event] = this.#queue.splice(0, 1);
    this.#advance(event);
    this.#shownAt = performance.now();
    if (event.type === "hand_started") this.#letTheDealSettle();
    this.#onShow(event);
    this.#schedule();
  }

  #letTheDealSettle() {
    this.#justDealt = true;
    setTimeout(() => {
      this.#justDealt = false;
      this.#onShow(null);
    }, DOUBLE_PRESS_MS);
  }

  /** @param {MatchEvent} event */
  #advance(event) {
    this.position = advance(this.#match, this.position, event);
    this.shown.push({ event, after: this.position });
  }

  /** @param {MatchEvent} event */
  #gapBefore(event) {
    const hurried = this.#queue.length > BACKLOG;
    const pace = hurried || prefersReducedMotion() ? 0.15 : 1;
    // Reading takes as long with reduced motion as without.
    if (this.betweenHands) return hurried ? MOVE_MS : HAND_END_MS;
    const last = this.shown.at(-1)?.event;
    const gap = last?.type === "played" && last.header ? HEADER_MS : MOVE_MS;
    if (event.type === "hand_ended") return Math.max(gap * pace, DOUBLE_PRESS_MS);
    if (event.type === "match_ended" && last?.type === "forfeited") return DOUBLE_PRESS_MS;
    if (!("seat" in event) || event.type === "forfeited") return 0;
    // What the viewer did by hand is answered at once.
    const { you } = this.#match;
    const inCharge = event.seat === you?.seat && !this.position.forfeited.includes(you.seat);
    if (inCharge && (event.type === "played" || !you.auto_draw)) return 0;
    if (last?.type === "hand_started") return DEAL_MS * pace;
    return (last?.type === "drew" && last.seat === event.seat ? SAME_TURN_MS : gap) * pace;
  }
}

/**
 * Where a page that has just opened takes up the events: a player is shown the end of a hand that
 * they have not dismissed, and a deal and a lead that they have not answered. What was copied
 * from another match has been seen there.
 * @param {Match} match
 * @param {MatchEvent[]} events
 */
function firstUnseen({ id, status, you, seats, copied_until }, events) {
  if (!you || status !== "active" || seats[you.seat].forfeit) return events.length;
  const deal = events.findLastIndex(({ type }) => type === "hand_started");
  const hasPlayed = events
    .slice(deal)
    .some((event) => event.type === "played" && event.seat === you.seat);
  if (hasPlayed) return events.length;
  const ending = events.findLast(({ type }) => type === "hand_ended");
  if (copied_until !== null && (ending?.seq ?? 0) <= copied_until) {
    return (
      Math.max(
        deal,
        events.findIndex(({ seq }) => seq === copied_until),
      ) + 1
    );
  }
  return ending && ending.seq === notesOn(id).dismissed ? deal + 1 : deal;
}
