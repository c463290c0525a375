/** The time left for the move, shown when it is short or when other people are waiting. */

/** @import { Match } from "bergen-client" */
import { api } from "../api/client.js";
import { every, fill, fillOnChange, h } from "../ui/dom.js";
import { countdown } from "../ui/format.js";
import { clockMatters } from "../ui/names.js";
import { who } from "../ui/narration.js";
import { _ } from "../words.js";

const URGENT_SECONDS = 10;

/**
 * @param {() => Match} latestMatch
 * @param {AbortSignal} signal
 */
export function clock(latestMatch, signal) {
  const owner = h("bdi");
  const time = h("b");
  const face = h("span", { class: "clock", role: "timer" }, owner, time);
  const warning = h("span", { class: "unseen", role: "alert" });

  function tick() {
    const match = latestMatch();
    const { deadline, turn } = match;
    const left = deadline ? api.clock.secondsUntil(deadline) : 0;
    const running = deadline !== null && turn !== null;
    const urgent = running && left <= URGENT_SECONDS;
    const warn = urgent && turn === match.you?.seat;
    fillOnChange(warning, warn, () => warn && _("Your time is nearly up."));
    face.hidden = !running || !clockMatters(match, left);
    if (!running) return;
    face.classList.toggle("urgent", urgent);
    fill(owner, who(match, turn));
    fill(time, countdown(left));
  }

  every(250, tick, signal);
  return [face, warning];
}
