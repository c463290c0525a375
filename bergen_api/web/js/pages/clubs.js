/** `#/clubs`: the visitor's own, the open ones, and making one. */

/** @import { Club } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession, isMember } from "../api/session.js";
import { clubForm } from "../clubs/form.js";
import { membersCount } from "../clubs/members.js";
import { addressOf, andBack, navigate, setTitle } from "../router.js";
import { actionForm, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { appendPages } from "../ui/paged.js";
import { _, pgettext } from "../words.js";

/** @param {AbortSignal} signal */
export async function clubsPage(signal) {
  const name = h("input", { name: "q", type: "search", maxlength: 100 });
  const found = h("div", { "aria-live": "polite" });
  const search = async () => fill(found, await clubList({ q: name.value, mine: false }, signal));
  const [own] = await Promise.all([currentSession() && clubList({ mine: true }, signal), search()]);
  const form = clubForm(_("Create club"), async (fields) => {
    navigate(addressOf("club", (await api.createClub(fields, { signal })).id));
  });
  const signUp = h("a", { class: "button", href: andBack("sign-up") }, _("Sign up to start one"));
  setTitle(_("Clubs"));
  return h(
    "div",
    { class: "page tournament" },
    h("h1", {}, _("Clubs")),
    h(
      "div",
      { class: "cards" },
      h(
        "div",
        { class: "column" },
        own && h("section", { class: "card" }, h("h2", {}, _("Your clubs")), own),
        h(
          "section",
          { class: "card" },
          h("h2", {}, _("Open clubs")),
          actionForm(_("Search"), search, field(_("Name holds"), name)),
          found,
        ),
      ),
      h(
        "section",
        { class: "card" },
        h("h2", {}, _("Start a club")),
        h("p", {}, _("A club has its own tables, standings and tournaments.")),
        isMember() ? form : signUp,
      ),
    ),
  );
}

/**
 * @param {{q?: string, mine: boolean}} filters
 * @param {AbortSignal} signal
 */
async function clubList(filters, signal) {
  const page = await api.listClubs({ ...filters, limit: 10 }, { signal });
  if (page.results.length === 0) return h("p", { class: "quiet" }, _("There are none."));
  const list = h("ul", { class: "matches" });
  return [list, appendPages(page, list, clubRow, signal)];
}

/** @param {Club} club */
function clubRow({ id, name, open, members }) {
  return h(
    "li",
    {},
    h(
      "a",
      { class: "match-row", href: addressOf("club", id) },
      h("span", { class: "summary" }, h("strong", {}, h("bdi", {}, name))),
      h(
        "span",
        { class: "standing" },
        open ? pgettext("club", "Open") : pgettext("club", "Closed"),
        h("small", {}, membersCount(members ?? 0)),
      ),
    ),
  );
}
