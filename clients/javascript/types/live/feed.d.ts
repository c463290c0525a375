/** @typedef {{match_id: string} | {tournament_id: string}} Followed */
/**
 * @typedef {object} FeedSettings
 * @property {string | null} token
 * @property {WebSocketClass | null} WebSocket
 * @property {(error: unknown) => void} onError
 */
export class Feed {
    /**
     * @param {Client} api
     * @param {Store} store
     * @param {FeedSettings} settings
     */
    constructor(api: Client, store: Store, settings: FeedSettings);
    start(): void;
    stop(): void;
    /** @param {Followed} what */
    follow(what: Followed): void;
    /** @param {Followed} what */
    unfollow(what: Followed): void;
    /**
     * @param {string} match_id
     * @param {LegalMove} move
     * @returns Null if there is no socket to answer.
     */
    move(match_id: string, move: LegalMove): Promise<{
        type: "done";
        id: string | number | null;
        version: number | null;
    } | {
        type: "refused";
        id: string | number | null;
        problem: import("../../types/schema.js").components["schemas"]["Problem"];
    } | null>;
    #private;
}
export type Followed = {
    match_id: string;
} | {
    tournament_id: string;
};
export type FeedSettings = {
    token: string | null;
    WebSocket: WebSocketClass | null;
    onError: (error: unknown) => void;
};
import type { LegalMove } from "../../types/schema.js";
import type { Client } from "../client.js";
import type { Store } from "./store.js";
import type { WebSocketClass } from "./socket.js";
