/** Whom the player has blocked. */

/** @import { Player } from "bergen-client" */
/** @import { AsyncSection } from "./section.js" */
import { api } from "../api/client.js";
import { playerLink } from "../ui/names.js";
import { _ } from "../words.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @type {AsyncSection} */
export async function blocksSection(_me, signal) {
  const nobody = _("Nobody. You can block a player from their profile.");
  const blocks = api.listBlocks({}, { signal });
  return sectionCard(_("Blocked players"), await removableList(blocks, blocked, nobody, signal));
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function blocked({ username }, signal) {
  const remove = () => api.unblockPlayer({ username }, { signal });
  return {
    content: [playerLink(username)],
    removal: { label: _("Unblock"), of: username, remove },
  };
}
