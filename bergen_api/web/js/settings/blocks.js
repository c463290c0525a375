/** Whom the player has blocked. */

/** @import { Player } from "bergen-client" */
/** @import { AsyncSection } from "./section.js" */
import { api } from "../api/client.js";
import { playerLink } from "../ui/names.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @type {AsyncSection} */
export async function blocksSection(_, signal) {
  const nobody = "Nobody. You can block a player from their profile.";
  const blocks = api.listBlocks({}, { signal });
  return sectionCard("Blocked players", await removableList(blocks, blocked, nobody, signal));
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function blocked({ username }, signal) {
  const remove = () => api.unblockPlayer({ username }, { signal });
  return { content: [playerLink(username)], removal: { label: "Unblock", of: username, remove } };
}
