/** Lists that the API gives a page at a time. */

/** @import { List } from "../api/types.js" */
import { get } from "../api/http.js";
import { actionButton } from "./controls.js";

/**
 * Adds a first page's rows to `container`, and gives a button that adds the next.
 * @template Item
 * @param {List<Item>} firstPage
 * @param {Element} container
 * @param {(item: Item) => Node} row
 * @param {AbortSignal} signal
 */
export function appendPages(firstPage, container, row, signal) {
  let next = "";
  const more = actionButton("Show more", async () => append(await get(next, signal)));

  /** @param {List<Item>} page */
  function append(page) {
    container.append(...page.results.map(row));
    next = pathOfNext(page);
    more.hidden = !next;
  }

  append(firstPage);
  return more;
}

/**
 * Empty on the last page. The link's own origin may be wrong behind a proxy, so it is left out.
 * @param {List<unknown>} page
 */
export function pathOfNext({ next }) {
  return next?.replace(/^.*?\/api\/v1\//, "") ?? "";
}
