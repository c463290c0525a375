/** Short names for the API's answers. `scripts/schema` generates their shapes from the schema. */

/** @import * as api from "./schema.js" */

/** @typedef {api.Choice} Choice */
/** @typedef {api.DrewEvent} Drew */
/** @typedef {api.HandEndedEvent} HandEnded */
/** @typedef {api.Header} Header */
/** @typedef {api.HintedMove} HintedMove */
/** @typedef {api.Inbox} Inbox */
/** @typedef {api.LegalMove} LegalMove */
/** @typedef {api.ListedMatch} ListedMatch */
/** @typedef {api.Match} Match */
/** @typedef {api.MatchEndedEvent} MatchEnded */
/** @typedef {api.Event} MatchEvent */
/** @typedef {api.ReviewedMove} Move */
/** @typedef {api.PlayedEvent} Played */
/** @typedef {api.Player} Player */
/** @typedef {api.Pool} Pool */
/** @typedef {api.RatingChange} RatingChange */
/** @typedef {api.OptionRange} Range */
/** @typedef {api.Replay} Replay */
/** @typedef {api.ReplayHand} ReplayHand */
/** @typedef {api.Review} Review */
/** @typedef {api.RulesMenu} RuleBook */
/** @typedef {api.Seat} Seat */
/** @typedef {api.Side} Side */
/** @typedef {api.Stats} Stats */
/** @typedef {api.ReplayStep} Step */

/** @typedef {Omit<ListedMatch, "your_seat">} MatchBasics What a match and a listed match share. */
/** @typedef {number[]} Pips A tile's two numbers, as it lies. */

/**
 * @template T
 * @typedef {{results: T[], next: string | null}} List
 */

export {};
