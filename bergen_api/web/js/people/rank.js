/** Why a rating has no place on its leaderboard. */

/** @import { Rating, UnrankedReason } from "bergen-client" */

/** @type {Record<UnrankedReason, string>} */
const WHY_UNRANKED = {
  provisional: "it takes ten rated matches",
  few_rivals: "it takes five different opponents",
  unfinished_matches: "more than two rated matches against the computer are unfinished",
  operator: "taken off the leaderboards by an operator",
};

/** @param {Rating} rating */
export function unrankedNote({ unranked_reason }) {
  return unranked_reason && `Not ranked: ${WHY_UNRANKED[unranked_reason]}.`;
}
