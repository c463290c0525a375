/**
 * @param {unknown} error
 * @param {ErrorCode[]} codes
 * @returns {error is ApiError}
 */
export function hasCode(error: unknown, ...codes: ErrorCode[]): error is ApiError;
/** @import { ErrorCode } from "../types/schema.js" */
/** @typedef {Record<string, string[]>} ByField */
/** A refusal with the service's own explanation, or the lack of any answer. */
export class ApiError extends Error {
    /**
     * @param {{code?: ErrorCode, status?: number, detail?: string, errors?: ByField, error_codes?: ByField} | null} [problem]
     * @param {number} [retryAfter]
     */
    constructor(problem?: {
        code?: ErrorCode;
        status?: number;
        detail?: string;
        errors?: ByField;
        error_codes?: ByField;
    } | null, retryAfter?: number);
    /** Undefined if no answer came, so that the request may or may not have taken effect. */
    code: "account_required" | "bad_credentials" | "banned" | "blocked" | "boneyard_empty" | "club_full" | "email_disabled" | "end_required" | "forbidden" | "hints_not_allowed" | "idempotency_key_reused" | "insufficient_scope" | "invalid" | "invalid_record" | "malformed_json" | "match_not_active" | "match_not_finished" | "match_not_waiting" | "method_not_allowed" | "must_draw" | "must_lead" | "must_play" | "no_free_seat" | "not_an_import" | "not_club_admin" | "not_found" | "not_member" | "not_organiser" | "not_seated" | "not_your_turn" | "rate_limited" | "review_failed" | "server_error" | "sign_up_closed" | "stale_version" | "tile_does_not_fit" | "tile_not_held" | "too_large" | "too_many_clubs" | "too_many_followed" | "too_many_imports" | "too_many_matches" | "too_many_subscriptions" | "too_many_tournaments" | "tournament_closed" | "unauthenticated" | "unavailable" | "username_taken" | undefined;
    status: number | undefined;
    /** What is wrong with each field, for people. */
    errors: ByField;
    /** The same as stable codes. */
    error_codes: ByField;
    /** How long the service asks to be left alone, in seconds. */
    retryAfter: number;
}
export type ByField = Record<string, string[]>;
import type { ErrorCode } from "../types/schema.js";
