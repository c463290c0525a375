/** Shows the page that the address's hash names. */

import { byId, h } from "./ui/dom.js";
import { clearNotices, explain } from "./ui/notices.js";

/**
 * A page's `signal` aborts when the visitor leaves it, which ends its requests and timers.
 * @typedef {(signal: AbortSignal, ...parameters: string[]) => Node | Promise<Node>} Page
 */

/** @type {Record<string, Page>} */
let pages = {};
let visit = new AbortController();

/** @param {Record<string, Page>} pagesByName Keyed by the first part of the hash. */
export function startRouter(pagesByName) {
  pages = pagesByName;
  addEventListener("hashchange", showPage);
  showPage();
}

/** @param {string} hash Going to the current page draws it afresh. */
export function navigate(hash) {
  if (hash === location.hash) showPage();
  else location.hash = hash;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Bergen`;
}

export async function showPage() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = byId("page");
  clearNotices();
  main.inert = true;
  const content = await build(signal).catch((error) => (signal.aborted ? null : failure(error)));
  if (!content || signal.aborted) return;
  main.inert = false;
  main.replaceChildren(content);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const [name = "/", ...parameters] = hashParts();
  if (!Object.hasOwn(pages, name)) return deadEnd("No such page", "Check the address.");
  return pages[name](signal, ...parameters);
}

/** The parts of the hash, or none if it cannot be decoded. */
function hashParts() {
  try {
    return location.hash.replace(/^#\/?/, "").split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** @param {unknown} error */
function failure(error) {
  return deadEnd("This page cannot be shown", explain(error));
}

/**
 * @param {string} title
 * @param {string} reason
 */
export function deadEnd(title, reason) {
  setTitle(title);
  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, title),
    h("p", {}, reason),
    h("a", { class: "button", href: "#/" }, "Back to the lobby"),
  );
}
