/** Lists of matches, and the lobby's lists of other people's. */

import { api } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { fillOnChange, h } from "../ui/dom.js";
import { matchRow } from "../ui/match-row.js";
import { keepFresh } from "../ui/refreshing.js";
/** @import { ListedMatch, MatchStatus } from "bergen-client" */
import { _ } from "../words.js";

/** @typedef {[title: string, matches: ListedMatch[]][]} Lists */

export const SHORT_LIST = 5;

/**
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
export function showPublicMatches(container, signal) {
  async function refresh() {
    const [open, active] = await Promise.all([
      ofOthers({ status: ["waiting"], open: true }, signal),
      ofOthers({ status: ["active"] }, signal),
    ]);
    showLists(container, [
      [_("Open tables"), open],
      [_("Watch a match"), active],
    ]);
  }

  keepFresh(refresh, signal);
}

/**
 * @param {{status: MatchStatus[], open?: true}} filter
 * @param {AbortSignal} signal
 */
async function ofOthers(filter, signal) {
  const { results } = await api.listMatches(filter, { signal });
  return results.filter(({ your_seat }) => your_seat === null).slice(0, SHORT_LIST);
}

/**
 * Draws the lists that have anything in them. A link that had the focus keeps it.
 * @param {HTMLElement} container
 * @param {Lists} lists
 */
export function showLists(container, lists) {
  const focused = container.querySelector("a:focus")?.getAttribute("href");
  const filled = lists.filter(([, matches]) => matches.length > 0);
  fillOnChange(container, filled, () => filled.map(([title, matches]) => section(title, matches)));
  const links = [...container.querySelectorAll("a")];
  links.find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
}

/**
 * @param {string} title
 * @param {ListedMatch[]} matches
 */
function section(title, matches) {
  const rows = matches.map((match) => matchRow(match, currentSession()?.id));
  return h(
    "section",
    { class: "card", "aria-label": title },
    h("h2", {}, title),
    h("ul", { class: "matches" }, rows),
  );
}
