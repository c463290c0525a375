/**
 * @typedef {object} LiveOptions
 * @property {TextStorage} [storage] Keeps unsent moves for the app's next run.
 * @property {WebSocketClass | null} [WebSocket] The global one by default. Without any, it polls.
 * @property {(error: unknown, unsent?: Unsent) => void} [onError] For what no caller is waiting on.
 */
export class Live {
    /**
     * @param {Client} api
     * @param {LiveOptions} [options]
     */
    constructor(api: Client, { storage, WebSocket, onError }?: LiveOptions);
    get value(): LiveValue;
    /**
     * Calls `listener` now, and at each change, until the function that this gives is called.
     * @param {(value: LiveValue) => void} listener
     * @returns {() => void}
     */
    subscribe: (listener: (value: LiveValue) => void) => () => void;
    /**
     * Begins with the client's present token. Call it again when that changes.
     * @param {string | null} playerId Whose token it is, or null only to watch.
     */
    start(playerId: string | null): void;
    /** Closes every connection. What is unsent stays in the storage, for the next `start`. */
    stop(): void;
    /** For when the connection may have died without a word, as after sleep or a change of network. */
    reconnect(): void;
    /**
     * Keeps any match in the value, with all of its `events`, until the signal aborts.
     * @param {string} match_id
     * @param {{signal?: AbortSignal}} [options]
     */
    follow(match_id: string, { signal }?: {
        signal?: AbortSignal;
    }): Promise<{
        id: string;
        status: import("../../types/schema.js").components["schemas"]["MatchStatus"];
        version: number;
        created_at: string;
        finished_at: string | null;
        rules: import("../../types/schema.js").components["schemas"]["Rules"];
        rated: boolean;
        pool: import("../../types/schema.js").components["schemas"]["Pool"] | null;
        unrated_reason: import("../../types/schema.js").components["schemas"]["UnratedReason"] | null;
        with_guests: boolean;
        practice: boolean;
        imported: boolean;
        visibility: import("../../types/schema.js").components["schemas"]["Visibility"];
        turn_seconds: number | null;
        seats: import("../../types/schema.js").components["schemas"]["Seat"][];
        turn: number | null;
        deadline: string | null;
        result: import("../../types/schema.js").components["schemas"]["MatchEndedEvent"] | null;
        rematch_id: string | null;
        tournament: import("../../types/schema.js").components["schemas"]["TournamentReference"] | null;
        club_id: string | null;
        fairness: import("../../types/schema.js").components["schemas"]["Fairness"] | null;
        from: import("../../types/schema.js").components["schemas"]["PlayedOnFrom"] | null;
        copied_until: number | null;
        hand: import("../../types/schema.js").components["schemas"]["Hand"] | null;
        hand_result: import("../../types/schema.js").components["schemas"]["HandEndedEvent"] | null;
        you: import("../../types/schema.js").components["schemas"]["You"] | null;
        events: import("../../types/schema.js").components["schemas"]["Event"][] | null;
    }>;
    /**
     * Keeps a tournament in the value, until the signal aborts.
     * @param {string} tournament_id
     * @param {{signal?: AbortSignal}} [options]
     */
    followTournament(tournament_id: string, { signal }?: {
        signal?: AbortSignal;
    }): Promise<{
        id: string;
        name: string;
        description: string;
        club_id: string | null;
        organiser: string | null;
        organiser_id: string | null;
        created_at: string;
        format: import("../../types/schema.js").components["schemas"]["TournamentFormat"];
        rounds: number | null;
        scoring: import("../../types/schema.js").components["schemas"]["Scoring"];
        rules: import("../../types/schema.js").components["schemas"]["Rules"];
        turn_seconds: number;
        break_seconds: number;
        starts_at: string | null;
        repeat: import("../../types/schema.js").components["schemas"]["Repeat"] | null;
        time_zone: string | null;
        next_id: string | null;
        visibility: import("../../types/schema.js").components["schemas"]["TournamentVisibility"];
        rated: boolean;
        cpus: import("../../types/schema.js").components["schemas"]["Level"][];
        bots: boolean;
        status: import("../../types/schema.js").components["schemas"]["MatchStatus"];
        cancel_reason: import("../../types/schema.js").components["schemas"]["TournamentCancelReason"] | null;
        round: number;
        next_round_at: string | null;
        entrant_count: number;
        you: import("../../types/schema.js").components["schemas"]["TournamentYou"] | null;
        standings: import("../../types/schema.js").components["schemas"]["TournamentStanding"][];
    }>;
    /**
     * Ends once the move is committed, however long that takes. The same move again sends nothing.
     * @param {string} matchId
     * @param {LegalMove} move One of `you.legal_moves`.
     */
    move(matchId: string, move: LegalMove): Promise<void>;
    /**
     * Ends once the resignation is committed, however long that takes.
     * @param {string} matchId
     */
    resign(matchId: string): Promise<void>;
    /** Sends what another tab has left in the storage. `start` does this too. */
    sendStored(): void;
    /** @param {number} [upTo] The last item to mark. By default, the newest in the value. */
    markNewsRead(upTo?: number): Promise<void>;
    #private;
}
export type LiveOptions = {
    /**
     * Keeps unsent moves for the app's next run.
     */
    storage?: TextStorage | undefined;
    /**
     * The global one by default. Without any, it polls.
     */
    WebSocket?: WebSocketClass | null | undefined;
    /**
     * For what no caller is waiting on.
     */
    onError?: ((error: unknown, unsent?: Unsent) => void) | undefined;
};
import type { LiveValue } from "./store.js";
import type { LegalMove } from "../../types/schema.js";
import type { Client } from "../client.js";
import type { TextStorage } from "../storage.js";
import type { WebSocketClass } from "./socket.js";
import type { Unsent } from "./outbox.js";
