/** The lobby's lists: the visitor's own matches, kept fresh, and other people's. */

/** @import { ListedMatch } from "../api/types.js" */
import { inboxUpdates } from "../api/follow.js";
import { get } from "../api/http.js";
import { currentSession } from "../api/session.js";
import { fill, h } from "../ui/dom.js";
import { matchRow } from "../ui/match-row.js";

const SHORT_LIST = 5;

/**
 * @param {HTMLElement} urgent For what is waiting on the visitor.
 * @param {HTMLElement} rest
 * @param {AbortSignal} signal
 */
export async function showOwnMatches(urgent, rest, signal) {
  const session = currentSession();
  if (!session) return;
  for await (const { your_turn, invitations, finished } of inboxUpdates(signal)) {
    fill(
      urgent,
      section("Your turn", your_turn, session.id),
      section("Invitations", invitations, session.id),
    );
    const unfinished = await Promise.all(
      ["active", "waiting"].map((status) => list(`player=me&status=${status}`, signal)),
    );
    const listedAbove = new Set([...your_turn, ...invitations].map(({ id }) => id));
    const waiting = unfinished.flat().filter(({ id }) => !listedAbove.has(id));
    fill(
      rest,
      section("Waiting for others", waiting, session.id),
      section("Recently finished", finished.slice(0, SHORT_LIST), session.id),
    );
  }
}

/**
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
export async function showPublicMatches(container, signal) {
  const [open, active] = await Promise.all(
    ["status=waiting&open=true", "status=active"].map(async (filter) => {
      const matches = await list(filter, signal);
      return matches.filter(({ your_seat }) => your_seat === null).slice(0, SHORT_LIST);
    }),
  );
  fill(container, section("Open tables", open), section("Watch a match", active));
}

/**
 * @param {string} filter
 * @param {AbortSignal} signal
 * @returns {Promise<ListedMatch[]>}
 */
async function list(filter, signal) {
  return (await get(`matches/?${filter}`, signal)).results;
}

/**
 * @param {string} title
 * @param {ListedMatch[]} matches
 * @param {string} [playerId]
 */
function section(title, matches, playerId) {
  if (matches.length === 0) return null;
  const rows = matches.map((match) => matchRow(match, playerId));
  return h(
    "section",
    { class: "card", "aria-label": title },
    h("h2", {}, title),
    h("ul", { class: "matches" }, rows),
  );
}
