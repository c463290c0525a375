/** `#/players`, and `#/players/START/online`: finding people by the start of their name. */

/** @import { Player, PlayerPage, Pool } from "bergen-client" */
import { api, pause } from "../api/client.js";
import { currentSession } from "../api/session.js";
import { presenceMark } from "../people/presence.js";
import { addressOf, replaceAddress, setTitle } from "../router.js";
import { field, tick, tickField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { POOL_NAMES, playerLink } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { appendPages } from "../ui/paged.js";
import { _, ngettext } from "../words.js";

const TYPING_PAUSE_MS = 200;

/**
 * @param {AbortSignal} signal
 * @param {string} [start]
 * @param {string} [only]
 */
export async function playersPage(signal, start = "", only = "") {
  const name = h("input", {
    type: "search",
    value: start,
    maxlength: 60,
    autocapitalize: "none",
    autocomplete: "off",
  });
  const onlineOnly = tick(only === "online");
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
    replaceAddress(addressOf("players", name.value, ...(onlineOnly.checked ? ["online"] : [])));
    await pause(TYPING_PAUSE_MS, current);
    await search(current);
  }

  await search(signal);
  setTitle(_("Players"));
  return h(
    "div",
    { class: "page reading" },
    h("h1", {}, _("Players")),
    h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "player-search", role: "search", oninput: () => searchAgain().catch(report) },
        field(_("Name begins with"), name),
        tickField(_("Online now"), onlineOnly),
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
  const nobody = _(
    "Nobody yet. Follow someone from their profile, and the lobby says when they are on.",
  );
  return h(
    "section",
    { class: "card", "aria-label": _("People you follow") },
    h("h2", {}, _("People you follow")),
    page.results.length > 0 ? [list, more] : h("p", { class: "quiet" }, nobody),
  );
}

/** @param {PlayerPage} page */
function summary({ results, next }) {
  if (results.length === 0) return _("Nobody matches. Guests are not listed.");
  if (next)
    return ngettext("More than {count} player", "More than {count} players", results.length);
  return ngettext("{count} player", "{count} players", results.length);
}

/** @param {Player} player */
function playerRow(player) {
  const ratings = Object.entries(POOL_NAMES).flatMap(([pool, name]) => {
    const standing = player.ratings[/** @type {Pool} */ (pool)];
    return standing ? `${name} ${standing.rating}` : [];
  });
  const about = [...(player.bot ? [_("Bot")] : []), ...ratings].join(" · ");
  return h(
    "li",
    {},
    h("span", {}, playerLink(player.username), presenceMark(player)),
    h("small", { class: "quiet" }, about || _("No rating yet")),
  );
}
