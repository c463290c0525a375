/** A paged list in which each row has a button that removes it. */

/** @import { Page } from "bergen-client" */
/** @import { Child } from "../ui/dom.js" */
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { appendPages } from "../ui/paged.js";

/**
 * @typedef {object} Row
 * @property {Child[]} content
 * @property {{label: string, of: string, remove: () => Promise<unknown>}} [removal]
 */

/**
 * @template Item
 * @param {Promise<Page<Item>>} firstPage
 * @param {(item: Item, signal: AbortSignal) => Row | null} describe Null leaves the item out.
 * @param {string} whenEmpty
 * @param {AbortSignal} signal
 */
export async function removableList(firstPage, describe, whenEmpty, signal) {
  const list = h("ul", { class: "roster with-buttons" });
  const empty = h("p", { class: "when-empty", tabindex: -1 }, whenEmpty);

  /** @param {Item} item */
  function row(item) {
    const described = describe(item, signal);
    if (!described) return new DocumentFragment();
    const { content, removal } = described;
    const element = h("li", {}, h("div", {}, content));
    if (!removal) return element;
    const button = actionButton(removal.label, async () => {
      await removal.remove();
      element.remove();
      (list.querySelector("button") ?? (more.hidden ? empty : more)).focus();
    });
    button.ariaLabel = `${removal.label}: ${removal.of}`;
    element.append(button);
    return element;
  }

  const more = appendPages(await firstPage, list, row, signal);
  return [list, empty, more];
}
