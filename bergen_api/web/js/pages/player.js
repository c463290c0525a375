/** `#/player/NAME`: a player's ratings, stats and matches. */

import { logOut } from "../api/accounts.js";
/** @import { Player, Pool, Stats } from "bergen-client" */
import { api } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { profileLink } from "../links.js";
import { blockButton, reportButton } from "../people/complaints.js";
import { followButton } from "../people/following.js";
import { presenceMark } from "../people/presence.js";
import { unrankedNote } from "../people/rank.js";
import { rivalsCard } from "../people/rivals.js";
import { andBack, navigate, setTitle, showPage } from "../router.js";
import { insightsCard } from "../study/insights.js";
import { skillCard } from "../study/skill-card.js";
import { lineChart } from "../ui/chart.js";
import { actionButton } from "../ui/controls.js";
import { copyLinkButton } from "../ui/copying.js";
import { h } from "../ui/dom.js";
import { count, day, percent } from "../ui/format.js";
import { matchRow } from "../ui/match-row.js";
import { POOL_NAMES } from "../ui/names.js";
import { appendPages } from "../ui/paged.js";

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
  const kind = player.guest ? "Guest" : player.bot ? "Bot" : "Player";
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
        h("h1", {}, h("bdi", {}, player.username)),
        h("p", { class: "quiet" }, `${kind} since ${day(player.created_at)}`, presenceMark(player)),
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
      h("h2", {}, "Match history"),
      history.results.length
        ? [matches, more]
        : h("p", { class: "quiet" }, "No finished matches yet."),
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
    const invite = h("a", { class: "button primary", href }, "Invite to a match");
    if (!session) return invite;
    return [
      !player.blocked && invite,
      !player.blocked && followButton(player, showPage, signal),
      blockButton(player, showPage, signal),
      reportButton(player, signal),
    ];
  }
  if (player.guest) {
    return h("a", { class: "button primary", href: andBack("sign-up") }, "Sign up to keep these");
  }
  return actionButton("Log out", async () => {
    await logOut(signal);
    navigate("#/");
  });
}

/** @param {Stats} stats */
function statsCard(stats) {
  const figures = [
    ["Matches", stats.matches],
    ["Won", stats.win_rate === null ? "–" : percent(stats.win_rate)],
    ["Winning streak", stats.streak.current],
    ["Best streak", stats.streak.best],
    ["Hands won", `${stats.hands_won}/${stats.hands}`],
    ["Points for–against", `${stats.points_for}–${stats.points_against}`],
    ["Opening doubles", stats.headers.opening_double],
    ["Double headers", stats.headers.double],
    ["Triple headers", stats.headers.triple],
  ].map(([label, figure]) => h("div", {}, h("dt", {}, label), h("dd", {}, figure)));
  return h(
    "section",
    { class: "card", "aria-label": "Stats" },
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
  const provisional = standing.provisional ? ", provisional" : "";
  return h(
    "section",
    { class: "card" },
    h("h2", {}, `${POOL_NAMES[pool]} rating: ${standing.rating}`),
    h("p", { class: "quiet" }, `${count(standing.matches, "match", "matches")}${provisional}`),
    h("p", {}, unrankedNote(standing) ?? h("a", { href: board }, `Rank ${standing.rank}`)),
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
  const description = `Chart of the rating, from ${ratings[0]} to ${ratings.at(-1)}`;
  const scale = [high, (high + low) / 2, low].map(String);
  return lineChart(description, scale, [{ look: "rating", points, marks: points.slice(-1) }])
    .element;
}
