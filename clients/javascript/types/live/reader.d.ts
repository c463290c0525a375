export class Reader {
    /**
     * @param {Client} api
     * @param {Store} store
     * @param {string | null} token
     * @param {AbortSignal} signal
     */
    constructor(api: Client, store: Store, token: string | null, signal: AbortSignal);
    /**
     * @param {string} id
     * @param {number} [wait]
     * @returns The match, or undefined if it is no longer one to be kept.
     */
    match(id: string, wait?: number): Promise<{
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
    news(): Promise<void>;
    /** A socket tells of neither old results nor old news, nor which match has gone out of sight. */
    catchUp(): Promise<void>;
    /** One long poll serves all of the player's matches, and most news comes with a change to one. */
    pollInbox(): Promise<void>;
    /** Not held open, since a browser has only six connections for all of its tabs. */
    pollNews(): Promise<void>;
    /** @param {string} id */
    pollMatch(id: string): Promise<void>;
    /** @param {string} id */
    pollTournament(id: string): Promise<void>;
    /** @param {string} id */
    pollRemarks(id: string): Promise<void>;
    #private;
}
import type { Client } from "../client.js";
import type { Store } from "./store.js";
