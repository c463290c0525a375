/** The shapes of the API's answers, as far as the pages read them. */

/** @typedef {"left" | "right"} Side */
/** @typedef {[number, number]} Pips A tile as it lies. */
/** @typedef {"opening_double" | "double" | "triple"} Header */
/** @typedef {Record<string, string | number | boolean>} RuleOptions */

/**
 * @template T
 * @typedef {{results: T[], next: string | null}} List
 */

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} username
 * @property {boolean} guest
 * @property {boolean} bot
 * @property {string} created_at
 * @property {Record<string, {rating: number, matches: number, provisional: boolean} | null>} ratings
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {"human" | "cpu" | "invite" | "open"} kind
 * @property {string | null} username
 * @property {string | null} player_id
 * @property {string | null} level
 * @property {number | null} rating
 * @property {number} score
 * @property {string | null} forfeit
 * @property {number | null} place
 * @property {number | null} rating_change
 */

/** @typedef {{type: "play" | "draw" | "pass", tile: string | null, end: Side | null}} Move */
/** @typedef {Move & {points: number, version: number}} LegalMove */
/** @typedef {LegalMove & {win_chance: number}} HintedMove */

/**
 * @typedef {object} MatchBasics
 * @property {string} id
 * @property {"waiting" | "active" | "finished" | "cancelled"} status
 * @property {number} version
 * @property {string} created_at
 * @property {string | null} finished_at
 * @property {RuleOptions & {preset: string, target: number}} rules
 * @property {boolean} rated
 * @property {boolean} practice
 * @property {number | null} turn_seconds
 * @property {Seat[]} seats
 * @property {number | null} turn
 * @property {string | null} deadline
 * @property {MatchEnded | null} result
 * @property {string | null} rematch_id
 * @property {{commitment: string, entropy: string, seed: string | null} | null} fairness
 */

/** @typedef {MatchBasics & {your_seat: number | null}} ListedMatch */

/**
 * @typedef {MatchBasics & {
 *   hand: {ends: Record<Side, {pips: number, double: boolean}> | null} | null,
 *   you: {seat: number, auto_draw: boolean, legal_moves: LegalMove[]} | null,
 *   events: MatchEvent[] | null,
 * }} Match
 */

/** @typedef {Record<"your_turn" | "invitations" | "finished", ListedMatch[]>} Inbox */

/** @typedef {{seq: number, hand_number: number}} Logged */
/**
 * @typedef {Logged & {type: "hand_started", leader: number, tiles: string[] | null,
 *   tile_counts: number[], boneyard_count: number}} HandStarted
 */
/**
 * @typedef {Logged & {type: "played", seat: number, tile: string, end: Side | null,
 *   header: Header | null, points: number, scores: number[]}} Played
 */
/** @typedef {Logged & {type: "drew", seat: number, tile: string | null}} Drew */
/** @typedef {Logged & {type: "passed", seat: number}} Passed */
/**
 * @typedef {Logged & {type: "hand_ended", reason: "out" | "target" | "blocked",
 *   winner: number | null, points: number, scores: number[], seat_tiles: string[][]}} HandEnded
 */
/** @typedef {Logged & {type: "forfeited", seat: number, reason: string}} Forfeited */
/**
 * @typedef {Logged & {type: "match_ended", reason: string, winner: number | null,
 *   places: number[] | null, scores: number[]}} MatchEnded
 */
/**
 * @typedef {HandStarted | Played | Drew | Passed | HandEnded | Forfeited | MatchEnded
 *   | Logged & {type: "seat_taken" | "seat_left" | "ratings_updated"}} MatchEvent
 */

/**
 * @typedef {object} Step
 * @property {number} seq
 * @property {number} seat
 * @property {"play" | "draw" | "pass"} type
 * @property {string | null} tile
 * @property {Side | null} end
 * @property {string[]} drawn
 * @property {Header | null} header
 * @property {number} points
 * @property {number[]} scores
 * @property {Pips[]} line
 * @property {string[][]} seat_tiles
 * @property {number} boneyard_count
 */

/**
 * @typedef {object} ReplayHand
 * @property {number} number
 * @property {string[]} deal
 * @property {number} leader
 * @property {string[][]} seat_tiles
 * @property {Step[]} steps
 * @property {HandEnded | null} result
 */

/** @typedef {{match: Match, hands: ReplayHand[]}} Replay */

/**
 * @typedef {object} Choice
 * @property {number} seq
 * @property {number} seat
 * @property {Move} played
 * @property {Move} best
 * @property {number} win_chance
 * @property {number} loss
 * @property {"best" | "good" | "mistake" | "blunder"} judgement
 */

/**
 * @typedef {object} Review
 * @property {{seat: number, accuracy: number | null, mistakes: number, blunders: number,
 *   luck: number}[]} seats
 * @property {Choice[]} choices
 */

/**
 * @typedef {object} Stats
 * @property {number} matches
 * @property {number} wins
 * @property {number | null} win_rate
 * @property {number} points_for
 * @property {number} points_against
 * @property {number} hands
 * @property {number} hands_won
 * @property {Record<Header, number>} headers
 * @property {{current: number, best: number}} streak
 */

/** @typedef {{minimum: number | null, maximum: number | null, choices: string[] | null}} Range */

/**
 * @typedef {object} RuleBook
 * @property {Record<string, Record<string, RuleOptions>>} presets By name, then by seat count.
 * @property {Record<string, Range>} options
 * @property {{level: string, rating: number}[]} levels
 */

export {};
