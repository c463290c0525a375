/** An item of news in words, linked to what it is about. */

/** @import { NewsItem } from "bergen-client" */
/** @import { MatchBasics } from "../api/types.js" */
import { currentAgenda } from "../api/agenda.js";
import { api, hasCode } from "../api/client.js";
import { addressOf } from "../router.js";
import { h } from "../ui/dom.js";
import { briefDayAndTime } from "../ui/format.js";
import { opponentsOf, ownSeat } from "../ui/names.js";
import { cancellationSentence } from "../ui/narration.js";
import { _ } from "../words.js";

/**
 * @param {NewsItem} item
 * @param {boolean} isNew
 * @param {AbortSignal} signal
 */
export async function newsRow(item, isNew, signal) {
  const { match_id, tournament_id, at } = item;
  const href = match_id
    ? addressOf("match", match_id)
    : addressOf("tournament", `${tournament_id}`);
  const sentence = await (match_id ? ofMatch : ofTournament)(item, signal).catch((error) => {
    if (hasCode(error, "not_found"))
      return _("This was news of something that you can no longer see.");
    throw error;
  });
  return h(
    "li",
    {},
    h(
      "a",
      { class: "match-row", href },
      h("span", { class: "summary" }, sentence, h("small", {}, briefDayAndTime(at))),
      isNew && h("span", { class: "outcome won" }, _("New")),
    ),
  );
}

/** @param {MatchBasics} match One of the visitor's that is over. */
export function endingSentence(match) {
  const [names, own] = [opponentsOf(match), ownSeat(match)];
  if (match.status === "cancelled") {
    const ending = names
      ? _("Your match with {names} was called off.", { names })
      : _("Your table was closed.");
    return `${ending} ${cancellationSentence(match)}`;
  }
  if (own?.forfeit === "timeout") return _("You ran out of time against {names}.", { names });
  if (own?.place === 1) return _("You won against {names}.", { names });
  if (match.seats.length === 2) return _("You lost against {names}.", { names });
  return _("Your match against {names} is over.", { names });
}

/**
 * @param {NewsItem} item
 * @param {AbortSignal} signal
 */
async function ofMatch({ type, match_id, by }, signal) {
  if (type === "invited") {
    return _("{name} invited you to a match.", { name: by?.username ?? _("Former player") });
  }
  const match =
    Object.values(currentAgenda())
      .flat()
      .find(({ id, result }) => id === match_id && (result || type !== "match_ended")) ??
    (await api.getMatch({ match_id: `${match_id}` }, { signal }));
  if (type === "match_ended") return endingSentence(match);
  return _("Your match against {names} began.", { names: opponentsOf(match) });
}

/**
 * @param {NewsItem} item
 * @param {AbortSignal} signal
 */
async function ofTournament({ type, tournament_id }, signal) {
  const { name, status } = await api.getTournament(
    { tournament_id: `${tournament_id}` },
    { signal },
  );
  if (type === "tournament_started") return _("The tournament “{name}” began.", { name });
  if (type === "tournament_changed") return _("The tournament “{name}” was changed.", { name });
  if (type === "club_tournament") return _("Your club has a new tournament, “{name}”.", { name });
  if (status === "cancelled") return _("The tournament “{name}” was cancelled.", { name });
  return _("The tournament “{name}” is over.", { name });
}
