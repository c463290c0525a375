/** @param {Pick<Match, "status">} match */
export function isOver({ status }: Pick<Match, "status">): boolean;
/**
 * Whether no further event will come. Ratings follow a moment after the result.
 * @param {Match} match
 */
export function isSettled({ status, rated, seats }: Match): boolean;
/**
 * The seat that the player has, or is invited to.
 * @param {Pick<Match, "seats" | "imported">} match
 * @param {string | null} playerId
 */
export function seatOf({ seats, imported }: Pick<Match, "seats" | "imported">, playerId: string | null): {
    seat: number;
    kind: import("../../types/schema.js").components["schemas"]["SeatKind"];
    username: string | null;
    player_id: string | null;
    bot: boolean;
    level: import("../../types/schema.js").components["schemas"]["Level"] | null;
    rating: number | null;
    score: number;
    tile_count: number;
    forfeit: import("../../types/schema.js").components["schemas"]["ForfeitReason"] | null;
    place: number | null;
    rating_change: number | null;
    earned: number | null;
    earned_unbounded: number | null;
} | undefined;
/** @param {Lists} lists */
export function matchesIn({ your_turn, their_turn, invitations, waiting, finished, cancelled }: Lists): {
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
    your_seat: number | null;
    hand: import("../../types/schema.js").components["schemas"]["Hand"] | null;
    you: import("../../types/schema.js").components["schemas"]["You"] | null;
}[];
/**
 * @param {Match} match
 * @param {string | null} playerId
 * @returns {ListedMatch}
 */
export function asListed(match: Match, playerId: string | null): ListedMatch;
/**
 * @param {ListedMatch[]} matches
 * @returns {Lists}
 */
export function sorted(matches: ListedMatch[]): Lists;
export type Lists = Omit<Inbox, "running">;
import type { Match } from "../../types/schema.js";
import type { ListedMatch } from "../../types/schema.js";
import type { Inbox } from "../../types/schema.js";
