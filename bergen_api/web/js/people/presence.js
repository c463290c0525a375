/** @import { Player } from "bergen-client" */
import { h } from "../ui/dom.js";

/** @param {Player} player */
export function presenceMark({ online }) {
  return online && h("span", { class: "online" }, "Online");
}
