/** `#/players`, and `#/players/START`: finding people by the start of their name. */

/** @import { Player, PlayerPage, Pool } from "bergen-client" */
import { api, pause } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { presenceMark } from "../people/presence.js";
import { addressOf, replaceAddress, setTitle } from "../router.js";
import { field, tickField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { count } from "../ui/format.js";
import { POOL_NAMES, playerLink } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { appendPages } from "../ui/paged.js";

const TYPING_PAUSE_MS = 200;

/**
 * @param {AbortSignal} signal
 * @param {string} [start]
 */
export async function playersPage(signal, start = "") {
  const name = h("input", {
    type: "search",
    value: start,
    maxlength: 60,
    autocapitalize: "none",
    autocomplete: "off",
  });
  const onlineOnly = h("input", { type: "checkbox" });
  const found = h("p", { class: "quiet", role: "status" });
  const results = h("div");
  let latest = new AbortController();

  /** @param {AbortSignal} current */
  async function search(current) {
    const wanted = { q: name.value, online: onlineOnly.checked || undefined };
    const page = await api.listPlayers(wanted, { signal: current });
    const list = h("ul", { class: "roster directory" });
    fill(results, list, appendPages(page, list, playerRow, current));
    fill(found, summary(page));
  }

  async function searchAgain() {
    latest.abort();
    latest = new AbortController();
    const current = AbortSignal.any([signal, latest.signal]);
    replaceAddress(addressOf("players", name.value));
    await pause(TYPING_PAUSE_MS, current);
    await search(current);
  }

  await search(signal);
  setTitle("Players");
  return h(
    "div",
    { class: "page reading" },
    h("h1", {}, "Players"),
    h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "player-search", role: "search", oninput: () => searchAgain().catch(report) },
        field("Name begins with", name),
        tickField("Online now", onlineOnly),
      ),
      found,
      results,
    ),
    currentSession() && (await followingCard(signal)),
  );
}

/** @param {AbortSignal} signal */
async function followingCard(signal) {
  const page = await api.listFollowing({}, { signal });
  const list = h("ul", { class: "roster directory" });
  const more = appendPages(page, list, playerRow, signal);
  const nobody =
    "Nobody yet. Follow someone from their profile, and the lobby says when they are on.";
  return h(
    "section",
    { class: "card", "aria-label": "People you follow" },
    h("h2", {}, "People you follow"),
    page.results.length > 0 ? [list, more] : h("p", { class: "quiet" }, nobody),
  );
}

/** @param {PlayerPage} page */
function summary({ results, next }) {
  if (results.length === 0) return "Nobody matches. Guests are not listed.";
  return `${next ? "More than " : ""}${count(results.length, "player")}`;
}

/** @param {Player} player */
function playerRow(player) {
  const ratings = Object.entries(POOL_NAMES).flatMap(([pool, name]) => {
    const standing = player.ratings[/** @type {Pool} */ (pool)];
    return standing ? `${name} ${standing.rating}` : [];
  });
  const about = [...(player.bot ? ["Bot"] : []), ...ratings].join(" · ");
  return h(
    "li",
    {},
    h("span", {}, playerLink(player.username), presenceMark(player)),
    h("small", { class: "quiet" }, about || "No rating yet"),
  );
}
