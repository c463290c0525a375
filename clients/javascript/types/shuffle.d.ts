/**
 * @param {Replay} replay
 * @param {object} [known]
 * @param {string} [known.commitment] As it was promised before the deal.
 * @param {string} [known.entropy] What the player added on sitting down.
 * @param {Sha256} [known.sha256] Where there is no `crypto.subtle`.
 * @returns {Promise<ShuffleCheck>}
 */
export function checkShuffle({ match, hands }: Replay, known?: {
    commitment?: string | undefined;
    entropy?: string | undefined;
    sha256?: Sha256 | undefined;
}): Promise<ShuffleCheck>;
export type ShuffleCheck = {
    verdict: "verified";
    hasOwnEntropy: boolean;
} | {
    verdict: "given_deals" | "wrong_seed";
} | {
    verdict: "wrong_deal";
    hand: number;
};
import type { Replay } from "../types/schema.js";
import type { Sha256 } from "./bytes.js";
