/** `#/player/NAME` and `#/me`: a player's ratings, stats and matches. */

/** @import { Player, Pool, Stats } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession, refreshSession } from "../api/session.js";
import { profileLink } from "../links.js";
import { blockButton, reportButton } from "../people/complaints.js";
import { followButton } from "../people/following.js";
import { presenceMark } from "../people/presence.js";
import { unrankedNote } from "../people/rank.js";
import { rivalsCard } from "../people/rivals.js";
import { andBack, setTitle, showPage } from "../router.js";
import { logOutButton } from "../settings/devices.js";
import { insightsCard } from "../study/insights.js";
import { skillCard } from "../study/skill-card.js";
import { avatar } from "../ui/avatar.js";
import { lineChart } from "../ui/chart.js";
import { copyLinkButton } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { day, percent } from "../ui/format.js";
import { matchRow } from "../ui/match-row.js";
import { POOL_NAMES } from "../ui/names.js";
import { appendPages } from "../ui/paged.js";
import { _, filledIn, ngettext } from "../words.js";

/**
 * By the token, since the name may have been changed on another device.
 * @param {AbortSignal} signal
 */
export async function ownPage(signal) {
  const me = await api.getMe({}, { signal });
  refreshSession(me);
  return playerPage(signal, me.username);
}

/**
 * @param {AbortSignal} signal
 * @param {string} username
 */
export async function playerPage(signal, username) {
  const player = await api.getPlayer({ username }, { signal });
  const [stats, history, rivals, insights, ...ratings] = await Promise.all([
    api.getStats({ username }, { signal }),
    api.listMatches({ player: username, status: ["finished"] }, { signal }),
    rivalsCard(player, signal),
    insightsCard(player, signal),
    ...Object.keys(POOL_NAMES).map((pool) =>
      ratingCard(player, /** @type {Pool} */ (pool), signal),
    ),
  ]);
  const matches = h("ul", { class: "matches" });
  const more = appendPages(history, matches, (match) => matchRow(match, player.id), signal);
  const kind = player.guest
    ? _("Guest since {day}")
    : player.bot
      ? _("Bot since {day}")
      : _("Player since {day}");
  setTitle(player.username);
  return h(
    "div",
    { class: "page" },
    h(
      "header",
      { class: "page-heading" },
      h(
        "div",
        {},
        h("h1", {}, avatar(player.id), h("bdi", {}, player.username)),
        h(
          "p",
          { class: "quiet" },
          filledIn(kind, { day: day(player.created_at) }),
          presenceMark(player),
        ),
        player.banned && h("p", {}, _("This account has been banned.")),
      ),
      h(
        "div",
        { class: "buttons" },
        profileActions(player, signal),
        copyLinkButton(() => profileLink(player.username)),
      ),
    ),
    statsCard(stats),
    await skillCard(player, stats.skill, signal),
    h("div", { class: "cards" }, ratings),
    h("div", { class: "cards" }, rivals, insights),
    h(
      "section",
      { class: "card" },
      h("h2", {}, _("Match history")),
      history.results.length
        ? [matches, more]
        : h("p", { class: "quiet" }, _("No finished matches yet.")),
    ),
  );
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function profileActions(player, signal) {
  const session = currentSession();
  if (player.id !== session?.id) {
    const href = `#/invite/${encodeURIComponent(player.username)}`;
    const invite = h("a", { class: "button primary", href }, _("Invite to a match"));
    if (player.banned) return session && reportButton(player, signal);
    if (!session) return invite;
    return [
      !player.blocked && invite,
      !player.blocked && followButton(player, showPage, signal),
      blockButton(player, showPage, signal),
      reportButton(player, signal),
    ];
  }
  if (player.guest) {
    return h(
      "a",
      { class: "button primary", href: andBack("sign-up") },
      _("Sign up to keep these"),
    );
  }
  return logOutButton(signal);
}

/** @param {Stats} stats */
function statsCard(stats) {
  const figures = [
    [_("Matches"), stats.matches],
    [_("Won"), stats.win_rate === null ? "–" : percent(stats.win_rate)],
    [_("Winning streak"), stats.streak.current],
    [_("Best streak"), stats.streak.best],
    [_("Hands won"), `${stats.hands_won}/${stats.hands}`],
    [_("Points for–against"), `${stats.points_for}–${stats.points_against}`],
    [_("Opening doubles"), stats.headers.opening_double],
    [_("Double headers"), stats.headers.double],
    [_("Triple headers"), stats.headers.triple],
  ].map(([label, figure]) => h("div", {}, h("dt", {}, label), h("dd", {}, figure)));
  return h(
    "section",
    { class: "card", "aria-label": _("Stats") },
    h("dl", { class: "figures" }, figures),
  );
}

/**
 * @param {Player} player
 * @param {Pool} pool
 * @param {AbortSignal} signal
 */
async function ratingCard({ username, bot, ratings }, pool, signal) {
  const standing = ratings[pool];
  if (!standing) return null;
  const { results } = await api.listRatingChanges({ username, pool, limit: 100 }, { signal });
  const changes = results.toReversed();
  const board = `#/leaderboards/${pool}/${bot ? "bots" : "people"}`;
  const played = standing.provisional
    ? ngettext("{count} match, provisional", "{count} matches, provisional", standing.matches)
    : ngettext("{count} match", "{count} matches", standing.matches);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, _("{pool} rating: {rating}", { pool: POOL_NAMES[pool], rating: standing.rating })),
    h("p", { class: "quiet" }, played),
    h(
      "p",
      {},
      unrankedNote(standing) ?? h("a", { href: board }, _("Rank {rank}", { rank: standing.rank })),
    ),
    changes.length > 0 &&
      ratingChart([changes[0].rating - changes[0].change, ...changes.map(({ rating }) => rating)]),
  );
}

/** @param {number[]} ratings Oldest first; at least two. */
function ratingChart(ratings) {
  const low = Math.floor((Math.min(...ratings) - 1) / 50) * 50;
  const high = Math.ceil((Math.max(...ratings) + 1) / 50) * 50;
  const points = ratings.map((rating, index) => ({
    x: index / (ratings.length - 1),
    y: (rating - low) / (high - low),
  }));
  const description = _("Chart of the rating, from {first} to {last}", {
    first: ratings[0],
    last: ratings.at(-1),
  });
  const scale = [high, (high + low) / 2, low].map(String);
  return lineChart(description, scale, [{ look: "rating", points, marks: points.slice(-1) }])
    .element;
}
