/** Works out every deal again from the revealed seed, to check that the service shuffled fairly. */

/** @import { Replay } from "../types/schema.js" */
/** @import { Sha256 } from "./bytes.js" */
import { bytesOf, hex, webSha256 } from "./bytes.js";

/**
 * @typedef {{verdict: "verified", hasOwnEntropy: boolean}
 *   | {verdict: "given_deals" | "wrong_seed"}
 *   | {verdict: "wrong_deal", hand: number}} ShuffleCheck
 */

const NUMBERS = [0, 1, 2, 3, 4, 5, 6];
const TILES = NUMBERS.flatMap((low) => NUMBERS.slice(low).map((high) => `${low}-${high}`));
const HASH_BLOCK_BYTES = 64;

/**
 * @param {Replay} replay
 * @param {object} [known]
 * @param {string} [known.commitment] As it was promised before the deal.
 * @param {string} [known.entropy] What the player added on sitting down.
 * @param {Sha256} [known.sha256] Where there is no `crypto.subtle`.
 * @returns {Promise<ShuffleCheck>}
 */
export async function checkShuffle({ match, hands }, known = {}) {
  if (!match.fairness?.seed) return { verdict: "given_deals" };
  const { sha256 = webSha256 } = known;
  const { entropy, commitment } = match.fairness;
  const seed = bytesOf(match.fairness.seed);
  const digest = hex(await sha256(seed));
  if (digest !== commitment || digest !== (known.commitment ?? commitment)) {
    return { verdict: "wrong_seed" };
  }
  for (const { number, deal } of hands) {
    const ranked = TILES.map(async (tile) => {
      return { tile, rank: hex(await hmac(seed, `${entropy}|${number}|${tile}`, sha256)) };
    });
    const expected = (await Promise.all(ranked)).sort((a, b) => (a.rank < b.rank ? -1 : 1));
    if (expected.map(({ tile }) => tile).join() !== deal.join()) {
      return { verdict: "wrong_deal", hand: number };
    }
  }
  const hasOwnEntropy = known.entropy !== undefined && entropy.split(",").includes(known.entropy);
  return { verdict: "verified", hasOwnEntropy };
}

/**
 * RFC 2104, from the hash alone, so that an app has only one function to supply.
 * @param {Uint8Array} key No longer than a block.
 * @param {string} text
 * @param {Sha256} sha256
 */
async function hmac(key, text, sha256) {
  /** @type {(pad: number, message: Uint8Array) => Promise<ArrayBuffer>} */
  const keyedHash = (pad, message) => {
    const block = Array.from({ length: HASH_BLOCK_BYTES }, (_, index) => (key[index] ?? 0) ^ pad);
    return sha256(Uint8Array.from([...block, ...message]));
  };
  return keyedHash(0x5c, new Uint8Array(await keyedHash(0x36, new TextEncoder().encode(text))));
}
