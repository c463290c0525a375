/** Answers that are kept as files. They may be long, so they have no time limit. */

import { h } from "../ui/dom.js";
import { ApiError } from "./http.js";
import { currentSession } from "./session.js";

/**
 * @param {string} path Relative to `/api/v1/`.
 * @param {AbortSignal} signal
 */
export async function download(path, signal) {
  const headers = { Authorization: `Bearer ${currentSession()?.token}` };
  try {
    const response = await fetch(`api/v1/${path}`, { headers, signal, cache: "no-store" });
    if (response.ok) return await response.blob();
    throw new ApiError(await response.json());
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof ApiError ? error : new ApiError(null);
  }
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
