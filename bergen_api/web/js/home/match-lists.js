/** The lobby's lists: the visitor's own matches and other people's, both kept fresh. */

import { onAgenda } from "../api/agenda.js";
/** @import { ListedMatch, MatchStatus } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { friendsCard, friendsOnline } from "../people/following.js";
import { fillOnChange, h } from "../ui/dom.js";
import { matchRow } from "../ui/match-row.js";
import { ownSeat } from "../ui/names.js";
import { keepFresh } from "../ui/refreshing.js";

/** @typedef {Record<string, ListedMatch[]>} Lists By title. */

const SHORT_LIST = 5;
const NEWS_MS = 24 * 3600 * 1000;

/**
 * @param {HTMLElement} urgent For what is waiting on the visitor.
 * @param {HTMLElement} rest
 * @param {AbortSignal} signal
 */
export function showOwnMatches(urgent, rest, signal) {
  onAgenda(({ your_turn, invitations, their_turn, waiting, finished, cancelled }) => {
    showLists(urgent, { "Your turn": your_turn, Invitations: invitations });
    showLists(rest, {
      "Waiting for others": [...their_turn, ...waiting],
      "Called off": cancelled.filter(isNews).slice(0, SHORT_LIST),
      "Recently finished": finished.slice(0, SHORT_LIST),
    });
  }, signal);
}

/**
 * A cancellation is news for a day, and never to whoever made it.
 * @param {ListedMatch} match
 */
function isNews(match) {
  const { result } = match;
  if (!result || result.cancelled_by === ownSeat(match)?.seat) return false;
  return api.clock.now() - Date.parse(result.at) < NEWS_MS;
}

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
    showLists(container, { "Open tables": open, "Watch a match": active });
  }

  keepFresh(refresh, signal);
}

/**
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
export function showFriends(container, signal) {
  keepFresh(async () => {
    const friends = await friendsOnline(signal);
    const names = friends.map(({ username }) => username);
    fillOnChange(container, names, () => names.length > 0 && friendsCard(friends, signal));
  }, signal);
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
  const filled = Object.entries(lists).filter(([, matches]) => matches.length > 0);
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
