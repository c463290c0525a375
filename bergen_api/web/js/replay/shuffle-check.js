/** The check of a match's shuffle, in words. */

/** @import { Replay } from "bergen-client" */
import { checkShuffle } from "../../client/shuffle.js";
import { notesOn } from "../match-notes.js";
import { _, ngettext } from "../words.js";

/** @typedef {{state: "verified" | "failed" | "unchecked", title: string, detail: string}} Verdict */

/**
 * @param {Replay} replay
 * @returns {Promise<Verdict>}
 */
export async function shuffleVerdict(replay) {
  if (!crypto.subtle && replay.match.fairness) {
    return unchecked(_("Browsers only offer the cryptography for it over https or on localhost."));
  }
  const check = await checkShuffle(replay, notesOn(replay.match.id));
  if (check.verdict === "wrong_deal") {
    return failed(_("Hand {number} was not dealt from the seed.", { number: check.hand }));
  }
  if (check.verdict !== "verified") {
    return check.verdict === "wrong_seed"
      ? failed(_("The seed is not the one that the server committed to."))
      : unchecked(_("This match was played from given deals."));
  }
  const deals = replay.hands.length;
  const detail = check.hasOwnEntropy
    ? ngettext(
        "This browser worked out {count} deal again from the seed promised to it when you sat down, mixed with its own random text.",
        "This browser worked out {count} deals again from the seed promised to it when you sat down, mixed with its own random text.",
        deals,
      )
    : ngettext(
        "This browser worked out {count} deal again from a seed that matches the server's commitment.",
        "This browser worked out {count} deals again from a seed that matches the server's commitment.",
        deals,
      );
  return { state: "verified", title: _("Shuffle verified"), detail };
}

/**
 * @param {string} detail
 * @returns {Verdict}
 */
function unchecked(detail) {
  return { state: "unchecked", title: _("Shuffle not checked"), detail };
}

/**
 * @param {string} detail
 * @returns {Verdict}
 */
function failed(detail) {
  return { state: "failed", title: _("Shuffle check failed"), detail };
}
