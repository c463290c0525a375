/** `#/leaderboards/POOL`, and `#/leaderboards/POOL/bots`. */

/** @import { Pool, Standing } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { unrankedNote } from "../people/rank.js";
import { setTitle } from "../router.js";
import { dataTable } from "../ui/data-table.js";
import { h } from "../ui/dom.js";
import { POOL_NAMES, playerLink } from "../ui/names.js";
import { appendPages } from "../ui/paged.js";
import { _ } from "../words.js";

/** @type {Record<string, string>} */
const TERMS = {
  duel: _(
    "Two people. To be listed takes ten rated matches, and five different opponents without a forfeit.",
  ),
  table: _(
    "Three or four people. To be listed takes ten rated matches, and five different opponents without a forfeit.",
  ),
  cpu: _(
    "One person against the computer. It takes ten rated matches to be listed, and no more than two unfinished.",
  ),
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
  const head = [_("Rank"), _("Player"), _("Rating"), _("Matches")];
  const pools = Object.entries(POOL_NAMES).map(([key, name]) =>
    tab(name, `${key}/${who}`, key === pool),
  );
  const kinds = [tab(_("People"), `${pool}/people`, !bots), tab(_("Bots"), `${pool}/bots`, bots)];
  setTitle(_("Leaderboards"));
  return h(
    "div",
    { class: "page reading" },
    h("h1", {}, _("Leaderboards")),
    h(
      "div",
      { class: "page-heading" },
      h("nav", { class: "tabs", "aria-label": _("Pool") }, pools),
      h("nav", { class: "tabs", "aria-label": _("Kind of player") }, kinds),
    ),
    h(
      "section",
      { class: "card" },
      h("p", { class: "quiet" }, TERMS[pool]),
      own &&
        h(
          "p",
          {},
          _("Your rating is {rating}.", { rating: own.rating }),
          " ",
          unrankedNote(own) ?? _("Your rank is {rank}.", { rank: own.rank }),
        ),
      leaders.results.length
        ? [dataTable("leaders", head, rows), more]
        : h("h2", {}, _("Nobody is listed yet")),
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
    h("th", { scope: "row" }, playerLink(username), isOwn && h("small", {}, " (", _("you"), ")")),
    h("td", {}, h("b", {}, rating)),
    h("td", {}, matches),
  );
}
