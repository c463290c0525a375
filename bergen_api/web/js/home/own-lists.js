/** What the lobby has for the visitor alone: their matches, their news and their friends. */

import { currentAgenda, onAgenda } from "../api/agenda.js";
import { live, onLive } from "../api/live.js";
import { newsRow } from "../news/rows.js";
import { unseenNews } from "../news/unseen.js";
import { friendsCard, friendsOnline } from "../people/following.js";
import { actionButton } from "../ui/controls.js";
import { fill, fillOnChange, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { keepFresh } from "../ui/refreshing.js";
import { _ } from "../words.js";
import { SHORT_LIST, showLists } from "./tables.js";

/**
 * @param {Record<"urgent" | "news" | "own" | "friends", HTMLElement>} places
 * @param {AbortSignal} signal
 */
export function showOwnLists({ urgent, news, own, friends }, signal) {
  onAgenda(({ your_turn, invitations, their_turn, waiting, finished }) => {
    showLists(urgent, [
      [_("Your turn"), your_turn],
      [_("Invitations"), invitations],
    ]);
    showLists(own, [
      [_("Waiting for others"), [...their_turn, ...waiting]],
      [_("Recently finished"), finished.slice(0, SHORT_LIST)],
    ]);
  }, signal);
  showNews(news, signal);
  showFriends(friends, signal);
}

/**
 * It stays until it is opened, or marked as read.
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
function showNews(container, signal) {
  let shown = "";

  async function show() {
    const { invitations } = currentAgenda();
    const items = unseenNews()
      .filter(({ match_id }) => !invitations.some(({ id }) => id === match_id))
      .slice(0, SHORT_LIST);
    const wanted = items.map(({ id }) => id).join();
    if (wanted === shown) return;
    shown = wanted;
    const rows = await Promise.all(items.map((item) => newsRow(item, false, signal)));
    if (wanted === shown) fill(container, rows.length > 0 && newsCard(rows));
  }

  const keepUp = () => live.value.inbox && show().catch(report);
  onLive(({ news }) => news, keepUp, signal);
  onAgenda(keepUp, signal);
}

/** @param {HTMLElement[]} rows */
function newsCard(rows) {
  return h(
    "section",
    { class: "card", "aria-label": _("News") },
    h("h2", {}, _("News")),
    h("ul", { class: "matches" }, rows),
    h(
      "div",
      { class: "buttons" },
      actionButton(_("Mark as read"), () => live.markNewsRead()),
      h("a", { href: "#/news" }, _("All news")),
    ),
  );
}

/**
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
function showFriends(container, signal) {
  keepFresh(async () => {
    const friends = await friendsOnline(signal);
    const names = friends.map(({ username }) => username);
    fillOnChange(container, names, () => names.length > 0 && friendsCard(friends, signal));
  }, signal);
}
