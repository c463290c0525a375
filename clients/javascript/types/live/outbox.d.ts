/** One player's. The storage may hold other players' too, and be shared by several tabs. */
export class Outbox {
    /**
     * @param {Client} api
     * @param {Shelf<Unsent[]>} shelf
     * @param {string} playerId
     * @param {Surroundings} surroundings
     */
    constructor(api: Client, shelf: Shelf<Unsent[]>, playerId: string, surroundings: Surroundings);
    /** What is unsent stays in the storage. */
    stop(): void;
    /**
     * @param {string} matchId
     * @param {LegalMove | null} move
     */
    send(matchId: string, move: LegalMove | null): Promise<void>;
    /** Takes up what an earlier run, or another tab, has left. */
    sendStored(): Promise<void>;
    #private;
}
export type Unsent = {
    matchId: string;
    /**
     * Null for a resignation.
     */
    move: LegalMove | null;
    key: string;
    playerId: string;
};
export type Surroundings = {
    overSocket: (matchId: string, move: LegalMove) => Promise<DoneMessage | RefusedMessage | null>;
    onChange: (unsent: Unsent[]) => void;
    /**
     * Its outcome should be in the live value by now.
     */
    onOverdue: (unsent: Unsent) => void;
    onError: (error: unknown, unsent?: Unsent) => void;
};
import type { LegalMove } from "../../types/schema.js";
import type { Client } from "../client.js";
import type { Shelf } from "../storage.js";
import type { DoneMessage } from "../../types/schema.js";
import type { RefusedMessage } from "../../types/schema.js";
