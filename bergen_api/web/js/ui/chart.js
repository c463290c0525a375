/** A line chart that stretches to its box. */

import { h, svg } from "./dom.js";

/** @typedef {{x: number, y: number}} Point Both from 0 to 1, with y rising. */
/** @typedef {{look: string, points: Point[], marks: Point[]}} Series */

/**
 * @param {string} description What a screen reader says in its place.
 * @param {string[]} scale Labels for the top, the middle and the bottom.
 * @param {Series[]} series
 */
export function lineChart(description, scale, series) {
  const plot = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    svg("path", { class: "grid", d: "M0 0H1M0 .5H1M0 1H1" }),
    series.map(({ look, points, marks }) =>
      svg(
        "g",
        { class: look },
        svg("polyline", { points: points.map(coordinates).join(" ") }),
        // Round caps on lines of no length stay circles when the chart is stretched.
        svg("path", { class: "marks", d: marks.map((at) => `M${coordinates(at)}h0`).join("") }),
      ),
    ),
  );
  const labels = scale.map((label) => h("span", {}, label));
  const element = h(
    "div",
    { class: "chart", role: "img", "aria-label": description },
    h("div", { class: "scale" }, labels),
    plot,
  );
  return { element, plot };
}

/** @param {Point} point */
function coordinates({ x, y }) {
  return `${x},${1 - y}`;
}
