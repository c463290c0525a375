export { randomText } from "./bytes.js";
export { Client } from "./client.js";
export { ApiError, hasCode } from "./errors.js";
export { layOut } from "./layout.js";
export { Live } from "./live/live.js";
export { OAuth, OAuthError } from "./oauth.js";
export { checkShuffle } from "./shuffle.js";
export { pause } from "./waiting.js";

/** @typedef {import("../call-types.js").CallOptions} CallOptions */
/** @typedef {import("./live/store.js").LiveValue} LiveValue */
/** @typedef {import("./live/outbox.js").Unsent} Unsent */
/** @typedef {import("./layout.js").Pips} Pips */
/** @typedef {import("./layout.js").Placed} Placed */
/** @typedef {import("./layout.js").Spot} Spot */
/**
 * @template Item
 * @typedef {import("./client.js").Page<Item>} Page
 */
