/** Whom the player has blocked. */

/** @import { Player } from "../api/schema.js" */
/** @import { AsyncSection } from "./section.js" */
import { playerLink } from "../ui/names.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @type {AsyncSection} */
export async function blocksSection(_, signal) {
  const nobody = "Nobody. You can block a player from their profile.";
  return sectionCard("Blocked players", await removableList("me/blocks/", blocked, nobody, signal));
}

/** @param {Player} player */
function blocked({ username }) {
  const path = `me/blocks/${encodeURIComponent(username)}/`;
  return { content: [playerLink(username)], removal: { label: "Unblock", of: username, path } };
}
