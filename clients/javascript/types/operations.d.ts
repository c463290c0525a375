/** @type {Record<string, import("./http.js").Operation>} */
export const OPERATIONS: Record<string, import("./http.js").Operation>;
