/** What the sections of the settings page share. */

/** @import { Player } from "bergen-client" */
/** @import { Child } from "../ui/dom.js" */
import { h } from "../ui/dom.js";

/**
 * One part of the page, or null where it does not apply to this player.
 * @typedef {(me: Player, signal: AbortSignal) => Child | Promise<Child>} Section
 */
/** @typedef {(...given: Parameters<Section>) => Promise<Child>} AsyncSection */

/**
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function sectionCard(title, ...content) {
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...content);
}

export function currentPasswordInput() {
  return h("input", {
    name: "current_password",
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
}
