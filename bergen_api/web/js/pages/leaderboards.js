/** `#/leaderboards/POOL`, and `#/leaderboards/POOL/bots`. */

/** @import { Pool, Standing } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { unrankedNote } from "../people/rank.js";
import { setTitle } from "../router.js";
import { h } from "../ui/dom.js";
import { POOL_NAMES, playerLink } from "../ui/names.js";
import { appendPages } from "../ui/paged.js";

/** @type {Record<string, string>} */
const TERMS = {
  duel: "Two people. It takes ten rated matches and five different opponents to be listed.",
  table:
    "Three or four people. It takes ten rated matches and five different opponents to be listed.",
  cpu: "One person against the computer. It takes ten rated matches to be listed, and no more than two unfinished.",
};

/**
 * @param {AbortSignal} signal
 * @param {string} [poolName]
 * @param {string} [who]
 */
export async function leaderboardsPage(signal, poolName = "duel", who = "people") {
  const pool = /** @type {Pool} */ (poolName);
  const bots = who === "bots";
  const leaders = await api.getLeaderboard({ pool, bots }, { signal });
  const me = currentSession() && (await api.getMe({}, { signal }));
  const own = me?.bot === bots && me.ratings[pool];
  const rows = h("tbody");
  const more = appendPages(leaders, rows, leaderRow, signal);
  const head = ["Rank", "Player", "Rating", "Matches"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  const pools = Object.entries(POOL_NAMES).map(([key, name]) =>
    tab(name, `${key}/${who}`, key === pool),
  );
  const kinds = [tab("People", `${pool}/people`, !bots), tab("Bots", `${pool}/bots`, bots)];
  setTitle("Leaderboards");
  return h(
    "div",
    { class: "page reading" },
    h("h1", {}, "Leaderboards"),
    h(
      "div",
      { class: "page-heading" },
      h("nav", { class: "tabs", "aria-label": "Pool" }, pools),
      h("nav", { class: "tabs", "aria-label": "Kind of player" }, kinds),
    ),
    h(
      "section",
      { class: "card" },
      h("p", { class: "quiet" }, TERMS[pool]),
      own &&
        h(
          "p",
          {},
          `Your rating is ${own.rating}. `,
          unrankedNote(own) ?? `Your rank is ${own.rank}.`,
        ),
      leaders.results.length
        ? [h("table", { class: "leaders" }, h("thead", {}, h("tr", {}, head)), rows), more]
        : h("h2", {}, "Nobody is listed yet"),
    ),
  );
}

/**
 * @param {string} name
 * @param {string} path
 * @param {boolean} current
 */
function tab(name, path, current) {
  return h("a", { href: `#/leaderboards/${path}`, "aria-current": current && "page" }, name);
}

/** @param {Standing} leader */
function leaderRow({ rank, player_id, username, rating, matches }) {
  const isOwn = player_id === currentSession()?.id;
  return h(
    "tr",
    { "aria-current": isOwn && "true" },
    h("td", {}, rank),
    h("th", { scope: "row" }, playerLink(username), isOwn && h("small", {}, " (you)")),
    h("td", {}, h("b", {}, rating)),
    h("td", {}, matches),
  );
}
