/** `#/match/ID`: the waiting room, then the table. */

/** @import { Match } from "bergen-client" */
import { live, onMatch } from "../api/live.js";
import { cardPage, showPage } from "../router.js";
import { cancellation } from "../table/cancellation.js";
import { Table } from "../table/table.js";
import { ownStepDone, waitingRoom } from "../table/waiting-room.js";
import { fillOnChange, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { nudge } from "../ui/sounds.js";
import { _ } from "../words.js";

/** The visitor's last table stays followed, so that they can go back to it with no connection. */
let lastTable = new AbortController();

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function matchPage(signal, id) {
  const match = await live.follow(id, { signal });
  if (match.you && match.status === "active") {
    const earlier = lastTable;
    lastTable = new AbortController();
    await live.follow(match.id, { signal: lastTable.signal });
    earlier.abort();
  }
  if (match.hand) return new Table(match, signal).element;

  if (match.status === "cancelled") {
    return cardPage(_("This match was cancelled"), ...cancellation(match, signal));
  }
  const room = h("section", { class: "card narrow" });
  showRoom(room, match, signal);
  onMatch(match, (latest) => keepUp(room, latest, signal).catch(report), signal);
  return room;
}

/**
 * @param {HTMLElement} room
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function showRoom(room, match, signal) {
  fillOnChange(room, match, () => waitingRoom(match, signal));
}

/**
 * @param {HTMLElement} room
 * @param {Match} match
 * @param {AbortSignal} signal
 */
async function keepUp(room, match, signal) {
  // News of the visitor's own step may overtake its answer, which a new page would never hear.
  await ownStepDone();
  signal.throwIfAborted();
  if (match.status === "waiting") return showRoom(room, match, signal);
  if (match.status === "active" && match.you) nudge();
  await showPage();
}
