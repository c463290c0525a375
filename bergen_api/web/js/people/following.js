/** Following a player from their profile, and in the lobby inviting one who is online. */

/** @import { Player } from "bergen-client" */
import { api } from "../api/client.js";
import { takeSeat } from "../api/seating.js";
import { currentSession } from "../api/session.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { playerLink } from "../ui/names.js";
import { _ } from "../words.js";
import { presenceMark } from "./presence.js";

/** Someone who is online is asked to play now. */
const TURN_SECONDS = 300;

/**
 * @param {Player} player
 * @param {() => void} showAgain
 * @param {AbortSignal} signal
 */
export function followButton({ username, following }, showAgain, signal) {
  return actionButton(following ? _("Unfollow") : _("Follow"), async () => {
    await (following ? api.unfollowPlayer : api.followPlayer)({ username }, { signal });
    showAgain();
  });
}

/** @param {AbortSignal} signal */
export async function friendsOnline(signal) {
  if (!currentSession()) return [];
  return (await api.listFollowing({ online: true, limit: 10 }, { signal })).results;
}

/**
 * @param {Player[]} friends
 * @param {AbortSignal} signal
 */
export function friendsCard(friends, signal) {
  const rows = friends.map((friend) => {
    const opponents = [{ kind: "invite", username: friend.username }];
    const invite = actionButton(_("Invite"), () =>
      takeSeat("createMatch", signal, { opponents, turn_seconds: TURN_SECONDS }),
    );
    invite.ariaLabel = _("Invite {name}", { name: friend.username });
    return h("li", {}, h("div", {}, playerLink(friend.username), presenceMark(friend)), invite);
  });
  return h(
    "section",
    { class: "card", "aria-label": _("Friends online") },
    h("h2", {}, _("Friends online")),
    h("ul", { class: "roster with-buttons" }, rows),
  );
}
