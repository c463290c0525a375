/** What each event looks and sounds like as it happens. */

/** @import { DrewEvent, Event as MatchEvent, Match, PlayedEvent } from "bergen-client" */
/** @import { Board } from "../board/board.js" */
/** @import { Boneyard } from "../board/boneyard.js" */
/** @import { SeatCards } from "../board/seat-cards.js" */
/** @import { Rack } from "./rack.js" */
import { travel, turnFaceUp } from "../board/motion.js";
import { fill, h } from "../ui/dom.js";
import { HEADER_NAMES, isBraked, who } from "../ui/narration.js";
import { sound } from "../ui/sounds.js";
import { _ } from "../words.js";

/** @typedef {{seats: SeatCards, board: Board, boneyard: Boneyard, rack: Rack}} Pieces */

const BANNER_MS = 2000;
const DEAL_ROUND_MS = 90;

export class Effects {
  /** The log says the same, so a screen reader is spared it. */
  banner = h("p", { class: "banner", "aria-hidden": "true", hidden: true });
  #bannerTimer = 0;
  #match;
  #pieces;

  /**
   * @param {Match} match
   * @param {Pieces} pieces
   */
  constructor(match, pieces) {
    this.#match = match;
    this.#pieces = pieces;
  }

  /**
   * @param {MatchEvent} event
   * @param {number[]} forfeited The seats that a computer has taken over.
   * @param {() => void} redraw Called once the place that a tile leaves has been noted.
   */
  present(event, forfeited, redraw) {
    const origin = event.type === "played" ? this.#placeHeld(event) : this.#pieces.boneyard.top;
    redraw();
    if (event.type === "hand_started") this.#deal(event.tiles ?? []);
    if (event.type === "played") this.#play(event, origin, forfeited.includes(event.seat));
    if (event.type === "drew") this.#draw(event, origin);
    if (event.type === "passed") sound("pass");
    if (event.type === "hand_ended" && Math.max(...event.scores) < this.#match.rules.target) {
      sound("handOver");
    }
    if (event.type === "match_ended" && event.places) {
      const { you } = this.#match;
      sound(!you || event.places[you.seat] === 1 ? "won" : "lost");
    }
  }

  /** @param {PlayedEvent} played */
  #placeHeld({ seat, tile }) {
    const { rack, seats } = this.#pieces;
    const own = rack.buttonOf(tile);
    const holder = own?.checkVisibility() ? own : (seats.backsOf(seat).at(-1) ?? seats.element);
    return holder.getBoundingClientRect();
  }

  /** @param {string[]} ownTiles */
  #deal(ownTiles) {
    const { seats, boneyard, rack } = this.#pieces;
    const origin = boneyard.top;
    for (const { seat } of this.#match.seats) {
      seats.backsOf(seat).forEach((back, round) => {
        travel(back, origin, { delay: round * DEAL_ROUND_MS });
      });
    }
    ownTiles.forEach((tile, round) => {
      bringToRack(rack.buttonOf(tile), origin, round * DEAL_ROUND_MS);
    });
    sound("deal");
  }

  /**
   * @param {DrewEvent} drew
   * @param {DOMRect} origin
   */
  #draw({ seat, tile }, origin) {
    const back = this.#pieces.seats.backsOf(seat).at(-1);
    if (tile) bringToRack(this.#pieces.rack.buttonOf(tile), origin, 0);
    else if (back) travel(back, origin);
    sound("draw");
  }

  /**
   * @param {PlayedEvent} played
   * @param {DOMRect} origin
   * @param {boolean} byStandIn
   */
  #play(played, origin, byStandIn) {
    const { board, seats } = this.#pieces;
    const { header, seat, points } = played;
    board.layNewestFrom(origin);
    sound("play");
    if (!header) return;
    board.flashEnds();
    seats.flashScore(seat);
    sound(header === "triple" ? "tripleHeader" : "header");
    const scorer = byStandIn ? _("The computer") : who(this.#match, seat);
    const remark = isBraked(played) ? _("less, near the target") : scorer;
    fill(this.banner, h("b", {}, `${HEADER_NAMES[header]} +${points}`), h("bdi", {}, remark));
    this.banner.hidden = false;
    clearTimeout(this.#bannerTimer);
    this.#bannerTimer = setTimeout(() => {
      this.banner.hidden = true;
    }, BANNER_MS);
  }
}

/**
 * @param {HTMLElement | undefined} button
 * @param {DOMRect} origin
 * @param {number} delay
 */
function bringToRack(button, origin, delay) {
  if (!button) return;
  travel(button, origin, { delay });
  turnFaceUp(button, delay);
}
