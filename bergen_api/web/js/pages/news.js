/** `#/news`: what has happened, newest first. Opening it marks all of that as read. */

/** @import { NewsItem } from "bergen-client" */
import { api } from "../api/client.js";
import { live, onLive } from "../api/live.js";
import { newsRow } from "../news/rows.js";
import { setTitle } from "../router.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { appendPages } from "../ui/paged.js";
import { _ } from "../words.js";

/** @param {AbortSignal} signal */
export async function newsPage(signal) {
  const page = await api.listNews({ limit: 15 }, { signal });
  const list = h("ul", { class: "matches" });
  const none = h(
    "p",
    { class: "when-empty" },
    _("Nothing yet. Invitations, results and tournaments show here."),
  );
  let newest = page.results[0]?.id ?? 0;

  /** @param {NewsItem} item */
  function row(item) {
    const place = h("li", { hidden: true });
    newsRow(item, !item.read, signal).then((made) => place.replaceWith(made), report);
    return place;
  }

  function keepUp() {
    const later = live.value.news.filter(({ id }) => id > newest);
    list.prepend(...later.map(row));
    newest = later[0]?.id ?? newest;
    if (live.value.unread > 0 && !document.hidden) live.markNewsRead(newest).catch(report);
  }

  const more = appendPages(page, list, row, signal);
  onLive(({ news }) => news, keepUp, signal);
  document.addEventListener("visibilitychange", keepUp, { signal });
  setTitle(_("News"));
  return h(
    "div",
    { class: "page reading" },
    h("h1", {}, _("News")),
    h("section", { class: "card" }, list, none, more),
  );
}
