/** @import { ErrorCode } from "../types/schema.js" */

/** @typedef {Record<string, string[]>} ByField */

/** A refusal with the service's own explanation, or the lack of any answer. */
export class ApiError extends Error {
  /**
   * @param {{code?: ErrorCode, status?: number, detail?: string, errors?: ByField, error_codes?: ByField} | null} [problem]
   * @param {number} [retryAfter]
   */
  constructor(problem, retryAfter = 0) {
    const errors = problem?.errors ?? {};
    const messages = Object.values(errors).flat();
    super(messages.join(" ") || problem?.detail || "The server cannot be reached. Try again.");
    this.name = "ApiError";
    /** Undefined if no answer came, so that the request may or may not have taken effect. */
    this.code = problem?.code;
    this.status = problem?.status;
    /** What is wrong with each field, for people. */
    this.errors = errors;
    /** The same as stable codes. */
    this.error_codes = problem?.error_codes ?? {};
    /** How long the service asks to be left alone, in seconds. */
    this.retryAfter = retryAfter;
  }
}

/**
 * @param {unknown} error
 * @param {ErrorCode[]} codes
 * @returns {error is ApiError}
 */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}
