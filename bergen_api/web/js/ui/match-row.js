/** One match in a list, linked to its table or its replay. */

/** @import { ListedMatch, Seat } from "bergen-client" */
import { api } from "../api/client.js";
import { _, ngettext, pgettext, woven } from "../words.js";
import { h } from "./dom.js";
import { day, signed } from "./format.js";
import { clockMatters, computerName, matchTerms, placeName, seatName } from "./names.js";
import { cancellationSentence, forfeitSentence } from "./narration.js";
import { timeLeft } from "./time-left.js";

/**
 * @param {ListedMatch} match
 * @param {string} [playerId] Whose side to tell it from.
 */
export function matchRow(match, playerId) {
  const own = match.seats.find((seat) => playerId && seat.player_id === playerId);
  const others = match.seats.filter((seat) => seat !== own);
  const names = others.map(({ seat, level }) =>
    h("bdi", {}, level ? computerName(level) : seatName(match, seat)),
  );
  const finished = match.status === "finished" && match.finished_at;
  const change = own?.rating_change ?? null;
  return h(
    "li",
    {},
    h(
      "a",
      { class: "match-row", href: `#/${finished ? "replay" : "match"}/${match.id}` },
      own?.place && outcome(match, own.place),
      h(
        "span",
        { class: "summary" },
        h(
          "strong",
          {},
          names.flatMap((name, index) => [index > 0 && ", ", name]),
        ),
        h("small", {}, finished ? `${day(finished)} · ` : "", matchTerms(match)),
        h("small", {}, remarks(match)),
      ),
      h(
        "span",
        { class: "standing" },
        standing(match, own, others),
        change === null ? ownClock(match, own) : h("small", {}, signed(change)),
      ),
    ),
  );
}

/**
 * @param {ListedMatch} match
 * @param {number} place
 */
function outcome(match, place) {
  const isSoleWinner = place === 1 && match.result?.winner !== null;
  const otherwise =
    match.seats.length === 2 && place > 1 ? pgettext("result", "Lost") : placeName(match, place);
  const word = isSoleWinner ? pgettext("result", "Won") : otherwise;
  return h("span", { class: place === 1 ? "outcome won" : "outcome" }, word);
}

/** @param {ListedMatch} match */
function remarks(match) {
  if (match.status === "cancelled") return cancellationSentence(match);
  return match.seats
    .flatMap(({ seat, forfeit }) =>
      forfeit ? forfeitSentence(match, { seat, reason: forfeit }, false) : [],
    )
    .join(" ");
}

/**
 * The scores, unless something else settled it.
 * @param {ListedMatch} match
 * @param {Seat | undefined} own
 * @param {Seat[]} others
 */
function standing({ status, seats, result }, own, others) {
  if (status === "cancelled") return pgettext("match", "Cancelled");
  if (status === "waiting") return ngettext("{count} seat", "{count} seats", seats.length);
  if (own?.forfeit || result?.reason === "forfeit") return _("by forfeit");
  return (own ? [own, ...others] : others).map(({ score }) => score).join("–");
}

/**
 * @param {ListedMatch} match
 * @param {Seat | undefined} own
 */
function ownClock(match, own) {
  const { deadline, turn } = match;
  const waitsOnThem = own && (turn === own.seat || own.kind === "invite");
  if (!deadline || !waitsOnThem || !clockMatters(match, api.clock.secondsUntil(deadline)))
    return null;
  return h("small", {}, woven(_("{time} left"), { time: timeLeft(deadline) }));
}
