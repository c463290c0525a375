/** Lists that the API gives a page at a time. */

/** @import { Page } from "bergen-client" */
import { api } from "../api/client.js";
import { _ } from "../words.js";
import { actionButton } from "./controls.js";

/**
 * Adds a first page's rows to `container`, and gives a button that adds the next.
 * @template Item
 * @param {Page<Item>} firstPage
 * @param {Element} container
 * @param {(item: Item) => Node} row
 * @param {AbortSignal} signal
 */
export function appendPages(firstPage, container, row, signal) {
  let last = firstPage;
  const more = actionButton(_("Show more"), async () => {
    const next = await api.nextPage(last, { signal });
    if (next) append(next);
  });

  /** @param {Page<Item>} page */
  function append(page) {
    container.append(...page.results.map(row));
    last = page;
    more.hidden = !page.next;
  }

  append(firstPage);
  return more;
}
