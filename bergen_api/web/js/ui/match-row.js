/** One match in a list, linked to its table or its replay. */

/** @import { ListedMatch } from "../api/types.js" */
import { h } from "./dom.js";
import { count, day, ordinal, signed } from "./format.js";
import { matchTerms, seatName } from "./names.js";

/**
 * @param {ListedMatch} match
 * @param {string} [playerId] Whose side to tell it from.
 */
export function matchRow(match, playerId) {
  const own = match.seats.find((seat) => playerId && seat.player_id === playerId);
  const others = match.seats.filter((seat) => seat !== own);
  const names = others.map(({ seat, level }) =>
    level ? `${seatName(match, seat)} (${level})` : seatName(match, seat),
  );
  const finished = match.status === "finished" && match.finished_at;
  const scores = (own ? [own, ...others] : others).map(({ score }) => score);
  const change = own?.rating_change ?? null;
  const standing =
    match.status === "waiting" ? count(match.seats.length, "seat") : scores.join("–");
  return h(
    "li",
    {},
    h(
      "a",
      { class: "match-row", href: `#/${finished ? "replay" : "match"}/${match.id}` },
      own?.place && outcome(own.place, match.seats.length),
      h(
        "span",
        { class: "summary" },
        h(
          "strong",
          {},
          names.flatMap((name, index) => [index > 0 && ", ", h("bdi", {}, name)]),
        ),
        h("small", {}, finished ? `${day(finished)} · ` : "", matchTerms(match)),
      ),
      h("span", { class: "standing" }, standing, change !== null && h("small", {}, signed(change))),
    ),
  );
}

/**
 * @param {number} place
 * @param {number} seatCount
 */
function outcome(place, seatCount) {
  const word = place === 1 ? "Won" : seatCount === 2 ? "Lost" : ordinal(place);
  return h("span", { class: place === 1 ? "outcome won" : "outcome" }, word);
}
