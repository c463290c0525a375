/** The links along the top of every page. */

import { currentSession, onSessionChange } from "../api/session.js";
import { addressParts, andBack, onAddressChange } from "../router.js";
import { byId, fill, h } from "../ui/dom.js";
import { playerLink } from "../ui/names.js";

const MAIN_LINKS = { "how-to-play": "Rules", leaderboards: "Leaders" };
/** On a narrow screen these fold into a menu. */
const FURTHER_LINKS = {
  puzzles: "Puzzles",
  tournaments: "Tournaments",
  clubs: "Clubs",
  players: "Players",
};
const OWN_LINKS = { settings: "Settings" };

export function startNavigation() {
  onSessionChange(showLinks);
  onAddressChange(showLinks);
  showLinks();
}

function showLinks() {
  const session = currentSession();
  const further = links({ ...FURTHER_LINKS, ...(session && OWN_LINKS) });
  const menu = h("div", { id: "menu", popover: true, onclick: () => menu.hidePopover() }, further);
  const more = h("button", { type: "button", popovertarget: "menu" }, "More");
  fill(byId("site"), links(MAIN_LINKS), more, menu);
  fill(
    byId("account"),
    session ? playerLink(session.username) : h("a", { href: andBack("log-in") }, "Log in"),
    (!session || session.guest) &&
      h("a", { class: "sign-up", href: andBack("sign-up") }, "Sign up"),
  );
}

/** @param {Record<string, string>} labels By the name of the page. */
function links(labels) {
  const [current] = addressParts();
  return Object.entries(labels).map(([page, label]) =>
    h("a", { href: `#/${page}`, "aria-current": page === current && "page" }, label),
  );
}
