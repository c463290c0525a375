/** What only a club's admins see: its invitation, and the forms that run it. */

/** @import { Club, Member } from "bergen-client" */
import { api } from "../api/client.js";
import { invitationLink } from "../links.js";
import { addressOf, navigate, showPage } from "../router.js";
import { removableList } from "../settings/removable-list.js";
import { newTournamentForm } from "../tournaments/form.js";
import { actionButton, confirmed } from "../ui/controls.js";
import { copyButton, copyField, shareButton } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { playerLink } from "../ui/names.js";
import { _ } from "../words.js";
import { clubForm } from "./form.js";

const DELETION = _(
  "Its tournaments and waiting tables are cancelled. Players keep the matches that they sat in.",
);

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export async function adminCard(club, signal) {
  const club_id = club.id;
  const link = invitationLink(club_id, club.invite ?? "");

  /** @param {object} changes */
  const save = (changes) => api.updateClub({ club_id, ...changes }, { signal }).then(showPage);

  async function replaceInvite() {
    const consequence = _("The old one stops working. Members stay.");
    if (await confirmed(_("Make a new link?"), _("New link"), _("Keep it"), consequence)) {
      await save({ new_invite: true });
    }
  }

  async function remove() {
    if (!(await confirmed(_("Delete this club?"), _("Delete"), _("Keep it"), DELETION))) return;
    await api.deleteClub({ club_id }, { signal });
    navigate(addressOf("clubs"));
  }

  /** @param {Member} member */
  function removedRow({ player_id, username }) {
    const lift = () => api.liftClubRemoval({ club_id, player_id }, { signal });
    return {
      content: [playerLink(username)],
      removal: { label: _("Allow back"), of: username, remove: lift },
    };
  }

  const removed = api.listClubMembers({ club_id, removed: true }, { signal });
  return h(
    "section",
    { class: "card", "aria-label": _("Running the club") },
    h("h2", {}, _("Running the club")),
    h(
      "div",
      { class: "share" },
      copyField(_("Whoever opens this link can join"), link),
      h(
        "div",
        { class: "buttons" },
        copyButton(_("Copy invitation"), () => link, _("Invitation copied.")),
        shareButton(link),
        actionButton(_("New link"), replaceInvite),
      ),
    ),
    h("details", {}, h("summary", {}, _("Organise a tournament")), newTournamentForm(signal, club)),
    h(
      "details",
      {},
      h("summary", {}, _("Change the club")),
      clubForm(_("Save club"), save, club),
      actionButton(_("Delete club"), remove, "danger"),
    ),
    h(
      "details",
      {},
      h("summary", {}, _("Removed members")),
      await removableList(removed, removedRow, _("Nobody has been removed."), signal),
    ),
  );
}
