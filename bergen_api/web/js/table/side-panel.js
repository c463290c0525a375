/** Beside the table: the match's terms, the log of moves, and resigning. */

/** @import { Match, MatchEvent } from "../api/types.js" */
import { postOnce } from "../api/http.js";
import { actionButton, confirmed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { matchTerms } from "../ui/names.js";
import { eventSentence } from "../ui/narration.js";
import { rulesInForce } from "./rules-in-force.js";

export class SidePanel {
  #entries = h("ol");
  // As a live region, the log is also how a screen reader hears each move.
  #log = h("div", { class: "log", role: "log", "aria-label": "Moves", tabindex: 0 }, this.#entries);
  #resign;

  /**
   * @param {Match} match
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#resign = actionButton("Resign", async () => {
      if (await confirmed("Resign this match?", "Yes, resign", "Play on")) {
        await postOnce(`matches/${match.id}/resign/`, signal);
      }
    });
    this.#resign.hidden = !match.you;
    this.element = h(
      "aside",
      { class: "card side-panel" },
      h("h2", {}, match.you ? "Your match" : "Watching"),
      h("p", { class: "quiet" }, matchTerms(match)),
      rulesInForce(match),
      this.#log,
      this.#resign,
    );
  }

  /**
   * @param {Match} match
   * @param {MatchEvent} event
   */
  record(match, event) {
    const ownForfeit = event.type === "forfeited" && event.seat === match.you?.seat;
    if (ownForfeit || event.type === "match_ended") this.#resign.hidden = true;
    const sentence = eventSentence(match, event);
    if (!sentence) return;
    const entry = h(
      "li",
      { class: "seat" in event ? `seat-${event.seat}` : "milestone" },
      sentence,
    );
    entry.classList.toggle("scored", event.type === "played" && event.points > 0);
    this.#entries.append(entry);
  }
}
