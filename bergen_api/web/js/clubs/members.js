/** A club's members, whom an admin can promote and remove. */

/** @import { Club, Member } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { showPage } from "../router.js";
import { actionButton, confirmed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { playerLink } from "../ui/names.js";
import { appendPages } from "../ui/paged.js";
import { _, ngettext } from "../words.js";

const REMOVAL = _("They leave its tournaments and waiting tables, and no link lets them back in.");

/** @param {number} members */
export function membersCount(members) {
  return ngettext("{count} member", "{count} members", members);
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export async function membersCard(club, signal) {
  const page = await api.listClubMembers({ club_id: club.id }, { signal });
  const list = h("ul", { class: "roster with-buttons members" });
  const more = appendPages(page, list, (member) => memberRow(club, member, signal), signal);
  return h(
    "section",
    { class: "card", "aria-label": _("Members") },
    h("h2", {}, _("Members")),
    list,
    more,
  );
}

/**
 * @param {Club} club
 * @param {Member} member
 * @param {AbortSignal} signal
 */
function memberRow(club, { player_id, username, role }, signal) {
  const who = h("div", {}, playerLink(username), role === "admin" && h("small", {}, _("Admin")));
  if (club.you?.role !== "admin") return h("li", {}, who);
  const target = { club_id: club.id, player_id };
  const other = role === "admin" ? "member" : "admin";
  const setRole = actionButton(role === "admin" ? _("Make member") : _("Make admin"), () =>
    api.setClubRole({ ...target, role: other }, { signal }).then(showPage),
  );
  const remove = actionButton(_("Remove"), async () => {
    if (await confirmed(_("Remove {name}?", { name: username }), _("Remove"), _("Keep"), REMOVAL)) {
      await api.removeClubMember(target, { signal }).then(showPage);
    }
  });
  for (const button of [setRole, remove]) button.ariaLabel = `${button.textContent}: ${username}`;
  const isOwn = player_id === currentSession()?.id;
  return h(
    "li",
    {},
    who,
    h("div", { class: "buttons" }, club.members !== 1 && setRole, !isOwn && remove),
  );
}
