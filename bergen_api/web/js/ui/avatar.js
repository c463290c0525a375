/** A small picture made from a player's id, which stays the same when their name changes. */

/** @import { Seat } from "bergen-client" */
import { svg } from "./dom.js";

const SIZE = 5;
/** A robot's face, in the same grid. */
const COMPUTER = "0101011111101011111101110";

/** @param {string} id */
export function avatar(id) {
  const bits = Number.parseInt(id.slice(0, 4), 16);
  const hue = Number.parseInt(id.slice(4, 8), 16) % 360;
  // The right side mirrors the left, and the middle is never empty.
  return picture(
    `hsl(${hue} 55% 34%)`,
    (x, y) => (x === 2 && y === 2) || ((bits >> (3 * y + Math.min(x, SIZE - 1 - x))) & 1) === 1,
  );
}

/** @param {Pick<Seat, "player_id" | "level">} seat */
export function seatAvatar({ player_id, level }) {
  if (player_id) return avatar(player_id);
  return picture("#4a544f", (x, y) => Boolean(level) && COMPUTER[SIZE * y + x] === "1");
}

/**
 * @param {string} colour
 * @param {(x: number, y: number) => boolean} isLit
 */
function picture(colour, isLit) {
  const cells = Array.from({ length: SIZE * SIZE }, (_cell, at) => [
    at % SIZE,
    Math.floor(at / SIZE),
  ]);
  const outline = cells
    .filter(([x, y]) => isLit(x, y))
    .map(([x, y]) => `M${x + 1} ${y + 1}h1v1h-1z`);
  return svg(
    "svg",
    { class: "avatar", viewBox: "0 0 7 7", "aria-hidden": "true" },
    svg("rect", { width: 7, height: 7, rx: 1.5, fill: colour }),
    svg("path", { d: outline.join(""), fill: "#fffdf8" }),
  );
}
