/** The places at the end of a match, and what it did to the viewer's rating. */

/** @import { Match, Seat } from "bergen-client" */
import { api } from "../api/client.js";
import { fill, fillOnChange, h } from "../ui/dom.js";
import { signed } from "../ui/format.js";
import { ownSeat, placeName, seatName } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { _, ngettext } from "../words.js";

/** @type {Record<string, string>} */
const FORFEITS = {
  resigned: _("resigned"),
  timeout: _("ran out of time"),
  deleted: _("left the match"),
};

export function standings() {
  const element = h("ol", { class: "final-standings", "aria-label": _("Standings") });

  /** @param {Match} match */
  function show(match) {
    const ranked = match.seats.toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0));
    fillOnChange(element, ranked, () => ranked.map((seat) => row(match, seat)));
  }

  return { element, show };
}

/**
 * @param {Match} match
 * @param {Seat} seat
 */
function row(match, { seat, place, score, forfeit, rating_change }) {
  const remarks = [
    forfeit && FORFEITS[forfeit],
    rating_change !== null && _("rating {change}", { change: signed(rating_change) }),
  ];
  return h(
    "li",
    { class: place === 1 && "first" },
    h("span", { class: "place" }, place && placeName(match, place)),
    h("bdi", { class: `keyed seat-${seat}` }, seatName(match, seat)),
    h("small", {}, remarks.filter(Boolean).join(", ")),
    h(
      "b",
      {},
      h("span", { "aria-hidden": "true" }, score),
      h("span", { class: "unseen" }, ngettext("{count} point", "{count} points", score)),
    ),
  );
}

/**
 * A seat has the rating that it sat down with, which another match may have changed since. So the
 * figures before and after come from the player's own history.
 * @param {AbortSignal} signal
 */
export function ratingSentence(signal) {
  const element = h("span");

  /** @param {Match} match */
  async function tell(match) {
    const own = ownSeat(match);
    if (!own?.username || own.rating_change === null || element.hasChildNodes()) return;
    if (match.result?.reason === "forfeit" && match.result.hand_number === 1 && !own.forfeit) {
      return fill(
        element,
        _("Your rating stays as it was: a forfeit in the first hand rates only whoever forfeits."),
      );
    }
    const change = signed(own.rating_change);
    fill(element, _("Your rating: {change}.", { change }));
    const wanted = { username: own.username, pool: match.pool ?? undefined, limit: 100 };
    const { results } = await api.listRatingChanges(wanted, { signal });
    const entry = results.find(({ match_id }) => match_id === match.id);
    if (!entry) return;
    const [before, after] = [entry.rating - entry.change, entry.rating];
    fill(element, _("Your rating: {change}, from {before} to {after}.", { change, before, after }));
  }

  return { element, show: (/** @type {Match} */ match) => tell(match).catch(report) };
}
