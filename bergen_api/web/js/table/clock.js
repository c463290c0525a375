/** The time left for the move, shown when it is short or when other people are waiting. */

/** @import { Match } from "../api/types.js" */
import { serverNow } from "../api/server-clock.js";
import { fill, fillOnChange, h } from "../ui/dom.js";
import { duration } from "../ui/format.js";
import { clockMatters } from "../ui/names.js";
import { who } from "../ui/narration.js";

const COUNTDOWN_SECONDS = 3600;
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
    const left = Math.max(0, Math.floor((Date.parse(deadline ?? "") - serverNow()) / 1000));
    const running = deadline !== null && turn !== null;
    const urgent = running && left <= URGENT_SECONDS;
    const warn = urgent && turn === match.you?.seat;
    fillOnChange(warning, warn, () => warn && "Your time is nearly up.");
    face.hidden = !running || !clockMatters(match, left);
    if (!running) return;
    face.classList.toggle("urgent", urgent);
    fill(owner, who(match, turn));
    fill(time, left < COUNTDOWN_SECONDS ? minutesAndSeconds(left) : duration(left));
  }

  const timer = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
  return [face, warning];
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
