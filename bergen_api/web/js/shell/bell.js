/** The count of unseen news in the masthead. */

import { BEYOND_THE_PAGE } from "../api/client.js";
import { onLive } from "../api/live.js";
import { currentSession, onSessionChange } from "../api/session.js";
import { markShownNewsSeen, unseenCount } from "../news/unseen.js";
import { addressParts, onAddressChange } from "../router.js";
import { icon } from "../ui/controls.js";
import { byId, fillOnChange, h } from "../ui/dom.js";
import { _, ngettext } from "../words.js";

const BELL = "M6 17v-6a6 6 0 0 1 12 0v6l1.5 1.5h-15zM10 21h4";
const MOST_SHOWN = 99;

export function startBell() {
  onLive(({ news }) => news, show, BEYOND_THE_PAGE);
  onAddressChange(show);
  onSessionChange(show);
  document.addEventListener("visibilitychange", show);
  addEventListener("newsseen", show);
}

function show() {
  markShownNewsSeen();
  const unseen = currentSession() && unseenCount();
  const isOnShow = addressParts()[0] === "news";
  fillOnChange(byId("bell"), [unseen, isOnShow], () => unseen !== null && bell(unseen, isOnShow));
}

/**
 * @param {number} unseen
 * @param {boolean} isOnShow
 */
function bell(unseen, isOnShow) {
  const name = unseen
    ? ngettext("News, {count} unread", "News, {count} unread", unseen)
    : _("News");
  return h(
    "a",
    { href: "#/news", "aria-label": name, title: name, "aria-current": isOnShow && "page" },
    icon(BELL),
    unseen > 0 && h("b", { "data-count": unseen > MOST_SHOWN ? `${MOST_SHOWN}+` : unseen }),
  );
}
