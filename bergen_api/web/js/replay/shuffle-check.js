/** Works out every deal again from the revealed seed, to check that the server shuffled fairly. */

/** @import { Replay } from "../api/schema.js" */
import { bytesOf, hex } from "../hex.js";
import { notesOn } from "../match-notes.js";
import { count } from "../ui/format.js";

/** @typedef {{state: "verified" | "failed" | "unchecked", title: string, detail: string}} Verdict */

const NUMBERS = [0, 1, 2, 3, 4, 5, 6];
const TILES = NUMBERS.flatMap((low) => NUMBERS.slice(low).map((high) => `${low}-${high}`));

/**
 * @param {Replay} replay
 * @returns {Promise<Verdict>}
 */
export async function checkShuffle({ match, hands }) {
  if (!match.fairness?.seed) return unchecked("This match was played from given deals.");
  if (!crypto.subtle) {
    return unchecked("Browsers only offer the cryptography for it over https or on localhost.");
  }
  const { seed, entropy, commitment } = match.fairness;
  const notes = notesOn(match.id);
  const digest = hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(seed))));
  if (digest !== commitment || digest !== (notes.commitment ?? commitment)) {
    return failed("The seed is not the one that the server committed to.");
  }
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(seed), algorithm, false, ["sign"]);
  for (const { number, deal } of hands) {
    const expected = await shuffled(key, `${entropy}|${number}`);
    if (expected.join() !== deal.join())
      return failed(`Hand ${number} was not dealt from the seed.`);
  }
  const tookPart = notes.entropy !== undefined && entropy.split(",").includes(notes.entropy);
  const source = tookPart
    ? "the seed promised to it when you sat down, mixed with its own random text"
    : "a seed that matches the server's commitment";
  return {
    state: "verified",
    title: "Shuffle verified",
    detail: `This browser worked out ${count(hands.length, "deal")} again from ${source}.`,
  };
}

/**
 * @param {CryptoKey} key
 * @param {string} prefix
 */
async function shuffled(key, prefix) {
  const ranked = TILES.map(async (tile) => {
    const message = new TextEncoder().encode(`${prefix}|${tile}`);
    return { tile, rank: hex(new Uint8Array(await crypto.subtle.sign("HMAC", key, message))) };
  });
  const tiles = await Promise.all(ranked);
  return tiles.sort((one, other) => (one.rank < other.rank ? -1 : 1)).map(({ tile }) => tile);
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
