/** @import { Player } from "bergen-client" */
import { h } from "../ui/dom.js";
import { _ } from "../words.js";

/** @param {Player} player */
export function presenceMark({ online }) {
  return online && h("span", { class: "online" }, _("Online"));
}
