/** Shows the page that the address's hash names. */

/** @import { Child } from "./ui/dom.js" */
import { api, hasCode } from "./api/client.js";
import { currentSession } from "./api/session.js";
import { byId, closeDialogs, h } from "./ui/dom.js";
import { clearNotice, explain } from "./ui/notices.js";
import { _ } from "./words.js";

/**
 * A page's `signal` aborts when the visitor leaves it, which ends its requests and timers.
 * @typedef {(signal: AbortSignal, ...parameters: string[]) => Node | Promise<Node>} Page
 */

/** These pages lead back to where the visitor was, so nothing should lead back to them. */
const ACCOUNT_PAGES = ["log-in", "sign-up"];
/** These have done their work by the time that anyone logs in. */
const SPENT_PAGES = ["forgot", "reset", "confirm"];

/** @type {Record<string, Page>} */
let pages = {};
let visit = new AbortController();
let addressOnShow = "";
const title = { page: "", reminder: "" };
const SLOW_PAGE_MS = 2500;
const JUST_LOADED_MS = 3000;

/** @param {Record<string, Page>} pagesByName Keyed by the first part of the hash. */
export function startRouter(pagesByName) {
  pages = pagesByName;
  addEventListener("hashchange", showPage);
  showPage();
}

/**
 * @template {string} Name
 * @param {() => Promise<Record<Name, Page>>} importModule
 * @param {Name} name
 * @returns {Page}
 */
export function onDemand(importModule, name) {
  return async (signal, ...parameters) => {
    const module = await fetched(importModule, signal);
    signal.throwIfAborted();
    return module[name](signal, ...parameters);
  };
}

/**
 * After an upgrade this version's files are gone, and a browser never asks again for a module that
 * it has failed to get. So once the server answers, the page starts afresh.
 * @template Module
 * @param {() => Promise<Module>} importModule
 * @param {AbortSignal} signal
 * @returns {Promise<Module>}
 */
export async function fetched(importModule, signal) {
  try {
    return await importModule();
  } catch (error) {
    await api.getHealth({}, { signal, token: null });
    const [visit] = performance.getEntriesByType("navigation");
    const wasNoHelp = visit.toJSON().type === "reload" && performance.now() < JUST_LOADED_MS;
    if (wasNoHelp) throw error;
    location.reload();
    return new Promise(() => {});
  }
}

/** @param {string} hash For a page that has done its work, which Back should pass over. */
export function moveOnTo(hash) {
  if (hash === location.hash) showPage();
  else location.replace(new URL(hash, location.href));
}

/** @param {string} hash Going to the current page draws it afresh. */
export function navigate(hash) {
  if (hash === location.hash) showPage();
  else location.hash = hash;
}

/** @param {string} hash A new address for the page that is on show. */
export function replaceAddress(hash) {
  // A link that was just followed changes the address a moment before it ends the page.
  if (location.hash !== addressOnShow) return;
  history.replaceState(null, "", hash);
  addressOnShow = location.hash;
  dispatchEvent(new Event("addresschange"));
}

/** @param {() => void} listener */
export function onAddressChange(listener) {
  addEventListener("addresschange", listener);
}

/** @param {string[]} parts */
export function addressOf(...parts) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/**
 * The address of an account page that comes back here afterwards.
 * @param {"log-in" | "sign-up"} page
 */
export function andBack(page) {
  const here = addressParts();
  if (SPENT_PAGES.includes(here[0])) return addressOf(page);
  return addressOf(page, ...here.slice(ACCOUNT_PAGES.includes(here[0]) ? 1 : 0).filter(Boolean));
}

/** The parts of the hash, or none if it cannot be decoded. */
export function addressParts() {
  try {
    return location.hash.replace(/^#\/?/, "").split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** @param {string} page */
export function setTitle(page) {
  title.page = page;
  showTitle();
}

/** @param {string} reminder What the tab should say ahead of the page's own title, if anything. */
export function setTitleReminder(reminder) {
  title.reminder = reminder;
  showTitle();
}

function showTitle() {
  document.title = [title.reminder, title.page, byId("site-name").textContent]
    .filter(Boolean)
    .join(" · ");
}

export async function showPage() {
  visit.abort();
  visit = new AbortController();
  addressOnShow = location.hash;
  const { signal } = visit;
  clearNotice();
  closeDialogs();
  dispatchEvent(new Event("addresschange"));
  byId("page").inert = true;
  const slow = setTimeout(() => signal.aborted || put(stillWaiting()), SLOW_PAGE_MS);
  const content = await build(signal).catch((error) => (signal.aborted ? null : failure(error)));
  clearTimeout(slow);
  if (content && !signal.aborted) put(content);
}

/** It leaves the tab's title alone, which the page on its way may have set. */
function stillWaiting() {
  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, _("Waiting for the server")),
    h("p", {}, _("This page opens as soon as the server can be reached.")),
    h("a", { class: "button", href: "#/" }, _("Back to the lobby")),
  );
}

/** @param {Node} content */
function put(content) {
  const main = byId("page");
  main.inert = false;
  main.replaceChildren(content);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const [name = "/", ...parameters] = addressParts();
  if (!Object.hasOwn(pages, name)) return deadEnd(_("No such page"), _("Check the address."));
  return pages[name](signal, ...parameters);
}

/** @param {unknown} error */
function failure(error) {
  const heading = _("This page cannot be shown");
  const logIn = h("a", { class: "button primary", href: andBack("log-in") }, _("Log in to see it"));
  if (hasCode(error, "unauthenticated"))
    return deadEnd(heading, _("It is for players only."), logIn);
  if (!hasCode(error, "not_found", "invalid")) return deadEnd(heading, explain(error));
  const reason = _(
    "The link may be mistyped or cut short, or lead to something that is private or gone.",
  );
  return deadEnd(heading, reason, !currentSession() && logIn);
}

/**
 * @param {string} heading
 * @param {string} reason
 * @param {Node | false} [wayOn] A button to offer before the way back.
 */
export function deadEnd(heading, reason, wayOn) {
  const back = h("a", { class: "button", href: "#/" }, _("Back to the lobby"));
  return cardPage(heading, h("p", {}, reason), h("div", { class: "buttons" }, wayOn, back));
}

/**
 * A page that is one narrow card, with the same words as its heading and in the tab.
 * @param {string} heading
 * @param {Child[]} content
 */
export function cardPage(heading, ...content) {
  setTitle(heading);
  return h("section", { class: "card narrow" }, h("h1", {}, heading), content);
}
