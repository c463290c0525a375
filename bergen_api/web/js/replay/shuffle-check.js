/** The check of a match's shuffle, in words. */

/** @import { Replay } from "bergen-client" */
import { checkShuffle } from "../api/client.js";
import { notesOn } from "../match-notes.js";
import { count } from "../ui/format.js";

/** @typedef {{state: "verified" | "failed" | "unchecked", title: string, detail: string}} Verdict */

/**
 * @param {Replay} replay
 * @returns {Promise<Verdict>}
 */
export async function shuffleVerdict(replay) {
  if (!crypto.subtle && replay.match.fairness) {
    return unchecked("Browsers only offer the cryptography for it over https or on localhost.");
  }
  const check = await checkShuffle(replay, notesOn(replay.match.id));
  if (check.verdict === "wrong_deal") {
    return failed(`Hand ${check.hand} was not dealt from the seed.`);
  }
  if (check.verdict !== "verified") {
    return check.verdict === "wrong_seed"
      ? failed("The seed is not the one that the server committed to.")
      : unchecked("This match was played from given deals.");
  }
  const source = check.hasOwnEntropy
    ? "the seed promised to it when you sat down, mixed with its own random text"
    : "a seed that matches the server's commitment";
  return {
    state: "verified",
    title: "Shuffle verified",
    detail: `This browser worked out ${count(replay.hands.length, "deal")} again from ${source}.`,
  };
}

/**
 * @param {string} detail
 * @returns {Verdict}
 */
function unchecked(detail) {
  return { state: "unchecked", title: "Shuffle not checked", detail };
}

/**
 * @param {string} detail
 * @returns {Verdict}
 */
function failed(detail) {
  return { state: "failed", title: "Shuffle check failed", detail };
}
