export const NEWS_KEPT: 100;
export class Store {
    /** @param {() => void} onChange */
    constructor(onChange: () => void);
    /** @type {LiveValue} */
    value: LiveValue;
    /** @type {string | null} */
    playerId: string | null;
    /** @type {Map<string, number>} How many have asked to follow each. */
    followedMatches: Map<string, number>;
    /** @type {Map<string, number>} */
    followedTournaments: Map<string, number>;
    /** @param {Partial<LiveValue>} parts */
    set(parts: Partial<LiveValue>): void;
    /** @param {LiveValue["connection"]} connection */
    setConnection(connection: LiveValue["connection"]): void;
    /**
     * Forgets all that the last player was shown.
     * @param {string | null} playerId
     */
    reset(playerId: string | null): void;
    /** The player's own matches. */
    get own(): {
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
    }[];
    /**
     * @param {Match} match
     * @param {number} [versionKnown] When it was asked for. Only a restored backup gives a lower one.
     * @returns {boolean} False if it is followed and some of its events are still to be read.
     */
    takeMatch(match: Match, versionKnown?: number): boolean;
    /** @param {string} id Of a match that is no longer followed. */
    releaseMatch(id: string): void;
    /** @param {string} id Of a match that can no longer be seen. */
    dropMatch(id: string): void;
    /** @param {Inbox} inbox */
    takeInbox(inbox: Inbox): void;
    /** @param {Tournament} tournament */
    takeTournament(tournament: Tournament): void;
    /** @param {string} id */
    dropTournament(id: string): void;
    /** @param {Remark} remark */
    takeRemark({ match_id, seat, phrase, at }: Remark): void;
    /** @param {NewsItem} item */
    takeNewsItem(item: NewsItem): void;
    /**
     * @param {NewsPage} page The newest.
     * @param {NewsItem[]} known The news when it was asked for. What has come since may be later.
     */
    takeNewsPage({ results, unread }: NewsPage, known: NewsItem[]): void;
    #private;
}
/**
 * Never changed in place. A part that has not changed is the same object as before.
 */
export type LiveValue = {
    connection: "stopped" | "connecting" | "socket" | "polling" | "offline";
    /**
     * The player's own, and those followed, by id.
     */
    matches: Record<string, Match>;
    /**
     * Null until it has been read.
     */
    inbox: Lists | null;
    /**
     * Those followed, by id.
     */
    tournaments: Record<string, Tournament>;
    /**
     * The latest, newest first.
     */
    news: NewsItem[];
    unread: number;
    /**
     * The latest table talk since the start, oldest first.
     */
    remarks: Remark[];
    unsent: Unsent[];
};
import type { Match } from "../../types/schema.js";
import type { Inbox } from "../../types/schema.js";
import type { Tournament } from "../../types/schema.js";
import type { Remark } from "../../types/schema.js";
import type { NewsItem } from "../../types/schema.js";
import type { NewsPage } from "../../types/schema.js";
import type { Lists } from "./inbox.js";
import type { Unsent } from "./outbox.js";
