/** `#/match/ID`: the waiting room, then the table. */

/** @import { Match } from "../api/types.js" */
import { matchUpdates } from "../api/follow.js";
import { get } from "../api/http.js";
import { deadEnd, setTitle, showPage } from "../router.js";
import { Table } from "../table/table.js";
import { waitingRoom } from "../table/waiting-room.js";
import { fillOnChange, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function matchPage(signal, id) {
  /** @type {Match} */
  const match = await get(`matches/${encodeURIComponent(id)}/?after=0`, signal);
  if (match.status === "cancelled") {
    return deadEnd(
      "This match was cancelled",
      "A player withdrew, or the seats did not fill in time.",
    );
  }
  if (match.status !== "waiting") return new Table(match, signal).element;

  setTitle("Waiting for players");
  const room = h("section", { class: "card narrow" }, waitingRoom(match, signal));
  waitForTheDeal(room, match, signal).catch(report);
  return room;
}

/**
 * @param {HTMLElement} room
 * @param {Match} waiting
 * @param {AbortSignal} signal
 */
async function waitForTheDeal(room, waiting, signal) {
  for await (const match of matchUpdates(waiting, signal)) {
    if (match.status !== "waiting") return showPage();
    fillOnChange(room, match.version, () => waitingRoom(match, signal));
  }
}
