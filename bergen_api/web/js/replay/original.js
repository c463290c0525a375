/** A match that was played on from a position of another: where that began, and what to share. */

/** @import { Match } from "bergen-client" */
/** @import { Frame } from "./frames.js" */
import { api, hasCode } from "../api/client.js";
import { matchLink } from "../links.js";
import { copyButton } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { _ } from "../words.js";
import { moveAddress } from "./address.js";

/** A longer chain of matches, each played on from the last, is not followed. */
const MOST_STEPS = 5;

/**
 * The index of the position that was taken over, or null if there was none.
 * @param {Match} match
 * @param {Frame[]} frames
 */
export function takenOverAt({ copied_until }, frames) {
  if (copied_until === null) return null;
  // A frame that is no deal and has no step is a forfeit, and none is ever copied.
  const own = frames.findIndex(({ step, isDeal }) => (step ? step.seq > copied_until : !isDeal));
  return own - 1;
}

/**
 * @param {number} index Of a frame.
 * @param {number | null} takenOver
 */
export function copyNote(index, takenOver) {
  if (takenOver === null || index > takenOver) return "";
  return index === takenOver
    ? _("You took over here.")
    : _("This is copied from the original match.");
}

/**
 * @param {Match} match
 * @param {() => void} goThere
 */
export function originNote({ from }, goThere) {
  return h(
    "div",
    { class: "buttons" },
    h("button", { type: "button", onclick: goThere }, _("Where you took over")),
    from &&
      h(
        "a",
        { class: "button", href: moveAddress(from.match_id, from.seq) },
        _("The original match"),
      ),
  );
}

/**
 * Such a match is private, so a link to it is dead to anyone else. One to its original is not.
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export async function copyOriginButton(match, signal) {
  const origin = await sharedOrigin(match, signal);
  const done = _("A link to this position in the original match was copied.");
  return origin && copyButton(_("Copy link"), () => matchLink(origin.match_id, origin.seq), done);
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 * @returns {Promise<Match["from"]>}
 */
async function sharedOrigin({ from }, signal) {
  try {
    for (let steps = 0; from && steps < MOST_STEPS; steps += 1) {
      const original = await api.getMatch({ match_id: from.match_id }, { signal });
      if (original.visibility !== "private") return from;
      from = original.from;
    }
  } catch (error) {
    // An import can be deleted.
    if (!hasCode(error, "not_found")) throw error;
  }
  return null;
}
