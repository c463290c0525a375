/** The links along the top of every page. */

import { currentSession, onSessionChange } from "../api/session.js";
import { addressParts, andBack, onAddressChange } from "../router.js";
import { byId, fill, h } from "../ui/dom.js";
import { _ } from "../words.js";

const MAIN_LINKS = { "how-to-play": _("Rules"), leaderboards: _("Leaders") };
/** These fold into a menu sooner than the main ones do. */
const FURTHER_LINKS = {
  puzzles: _("Puzzles"),
  tournaments: _("Tournaments"),
  clubs: _("Clubs"),
  players: _("Players"),
};
const OWN_LINKS = { settings: _("Settings") };

export function startNavigation() {
  onSessionChange(showLinks);
  onAddressChange(showLinks);
  showLinks();
}

function showLinks() {
  const session = currentSession();
  const logIn = h("a", { href: andBack("log-in") }, _("Log in"));
  const menu = h(
    "div",
    { id: "menu", popover: true, onclick: () => menu.hidePopover() },
    links(MAIN_LINKS, "if-narrow"),
    links({ ...FURTHER_LINKS, ...(session && OWN_LINKS) }),
    session?.guest && logIn,
  );
  const more = h("button", { type: "button", popovertarget: "menu" }, _("Menu"));
  fill(byId("site"), links(MAIN_LINKS, "unless-narrow"), more, menu);
  fill(
    byId("account"),
    session ? h("a", { href: "#/me", class: "player", dir: "auto" }, session.username) : logIn,
    (!session || session.guest) &&
      h("a", { class: "sign-up", href: andBack("sign-up") }, _("Sign up")),
  );
}

/**
 * @param {Record<string, string>} labels By the name of the page.
 * @param {string} [look]
 */
function links(labels, look) {
  const [current] = addressParts();
  return Object.entries(labels).map(([page, label]) =>
    h(
      "a",
      { href: `#/${page}`, class: look ?? null, "aria-current": page === current && "page" },
      label,
    ),
  );
}
