/** Why a rating has no place on its leaderboard. */

/** @import { Rating, UnrankedReason } from "bergen-client" */
import { _ } from "../words.js";

/** @type {Record<UnrankedReason, string>} */
const WHY_UNRANKED = {
  provisional: _("Not ranked: it takes ten rated matches."),
  few_rivals: _("Not ranked: it takes five different opponents, in matches without a forfeit."),
  unfinished_matches: _(
    "Not ranked: more than two rated matches against the computer are unfinished.",
  ),
  operator: _("Not ranked: taken off the leaderboards by an operator."),
};

/** @param {Rating} rating */
export function unrankedNote({ unranked_reason }) {
  return unranked_reason && WHY_UNRANKED[unranked_reason];
}
