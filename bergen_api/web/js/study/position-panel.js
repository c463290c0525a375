/** Beside a replay: what each move was worth, what the rivals might hold, and playing on. */

/** @import { LikelyTiles, Match, StudiedPosition } from "bergen-client" */
/** @import { Frame } from "../replay/frames.js" */
import { api, pause } from "../api/client.js";
import { takeSeat } from "../api/seating.js";
import { pipsOf, tileFace } from "../board/tile.js";
import { puzzleAddress } from "../replay/address.js";
import { actionButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { about, subjectAt, who } from "../ui/narration.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";
import { rankedMoves } from "./ranked-moves.js";

/** Positions that a held key only passes through are not asked for. */
const SETTLE_MS = 120;

/**
 * @param {Match} match
 * @param {Frame[]} frames
 * @param {AbortSignal} signal
 */
export function positionPanel(match, frames, signal) {
  const element = h("section", { class: "position-panel", "aria-label": _("This position") });
  let shown = -1;
  let showsLikelyTiles = false;

  /** @param {number} index */
  async function load(index) {
    const [frame, next] = [frames[index], frames[index + 1]];
    if (!next?.step) return fill(element, h("p", { class: "quiet" }, _("No move follows here.")));
    await pause(SETTLE_MS, signal);
    if (index !== shown) return;
    const position = await api.getPosition({ match_id: match.id, seq: next.step.seq }, { signal });
    if (index === shown) fill(element, parts(position, frame));
  }

  /**
   * @param {StudiedPosition} position
   * @param {Frame} frame
   */
  function parts({ seq, seat, moves, played, likely_tiles }, { forfeited, seatTiles }) {
    const playOn = () => takeSeat("createMatch", signal, { from: { match_id: match.id, seq } });
    const likely = h(
      "details",
      { open: showsLikelyTiles },
      h("summary", {}, _("Tiles that rivals were likely to hold")),
      h("p", { class: "quiet" }, _("As far as the mover could tell. The ringed ones were held.")),
      likely_tiles.flatMap((rival) => likelyTiles(match, rival, seatTiles[rival.seat])),
    );
    likely.addEventListener("toggle", () => {
      showsLikelyTiles = likely.open;
    });
    return [
      h("h2", {}, about(subjectAt(match, seat, forfeited), _("You to move"), _("{name} to move"))),
      rankedMoves(moves, played, _("played")),
      h(
        "div",
        { class: "buttons" },
        forfeited.length === 0 && actionButton(_("Play on from here"), playOn),
        moves[0].win_chance > moves[moves.length - 1].win_chance &&
          h("a", { class: "button", href: puzzleAddress(match.id, seq) }, _("Try it as a puzzle")),
      ),
      likely,
    ];
  }

  /** @param {number} index Of the frame on show. */
  async function show(index) {
    if (index === shown) return;
    shown = index;
    // What is there stays, so that the page does not jump, but it must not be acted on.
    element.inert = true;
    await load(index).catch((error) => {
      if (index === shown) report(error, (message) => fill(element, message));
    });
    if (index === shown) element.inert = false;
  }

  return { element, show };
}

/**
 * @param {Match} match
 * @param {LikelyTiles} rival
 * @param {string[]} held
 */
function likelyTiles(match, { seat, tiles }, held) {
  const items = Object.entries(tiles)
    .filter(([, chance]) => chance > 0)
    .sort(([, one], [, other]) => other - one)
    .map(([tile, chance]) =>
      h(
        "li",
        { class: held.includes(tile) && "was-held" },
        tileFace(pipsOf(tile), true),
        h(
          "span",
          { class: "unseen" },
          held.includes(tile) ? _("{tile}, held", { tile }) : tile,
          ": ",
        ),
        percent(chance),
      ),
    );
  return [
    h("h3", { class: `keyed seat-${seat}` }, h("bdi", {}, who(match, seat))),
    h("ol", { class: "likely-tiles" }, items),
  ];
}
