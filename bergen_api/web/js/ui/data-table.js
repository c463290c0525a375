/** A table with a heading for each column. */

import { _ } from "../words.js";
import { h } from "./dom.js";

/**
 * @param {string} look Its class.
 * @param {(string | HTMLTableCellElement | false)[]} headings
 * @param {HTMLTableSectionElement} body
 */
export function dataTable(look, headings, body) {
  const cells = headings.map((one) =>
    typeof one === "string" ? h("th", { scope: "col" }, one) : one,
  );
  return h("table", { class: look }, h("thead", {}, h("tr", {}, cells)), body);
}

export function rankHeading() {
  return h("th", { scope: "col" }, h("abbr", { title: _("Rank") }, "#"));
}

/** @param {string} text Of a column that a narrow screen leaves out. */
export function minorHeading(text) {
  return h("th", { scope: "col", class: "minor" }, text);
}
