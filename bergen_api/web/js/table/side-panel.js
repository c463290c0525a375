/** Beside the table: the match's terms, the log of moves, and resigning. */

/** @import { Match } from "bergen-client" */
/** @import { Shown } from "./playback.js" */
import { live } from "../api/live.js";
import { matchLink } from "../links.js";
import { pushOffer } from "../push/offer.js";
import { actionButton, confirmed } from "../ui/controls.js";
import { copyLinkButton } from "../ui/copying.js";
import { closeDialogs, h } from "../ui/dom.js";
import { matchTerms } from "../ui/names.js";
import { eventSentence } from "../ui/narration.js";
import { _ } from "../words.js";
import { rulesInForce, whyUnrated } from "./rules-in-force.js";

export class SidePanel {
  #entries = h("ol");
  #recorded = 0;
  // As a live region, the log is also how a screen reader hears each move.
  #log = h(
    "div",
    { class: "log", role: "log", "aria-label": _("Moves"), tabindex: 0 },
    this.#entries,
  );
  #whilePlaying;

  /** @param {Match} match */
  constructor(match) {
    const reason = whyUnrated(match);
    const resign = actionButton(_("Resign"), () => offerToResign(match));
    this.#whilePlaying = h("div", { class: "buttons" }, resign, pushOffer(match));
    const copyLink = match.visibility !== "private" && copyLinkButton(() => matchLink(match.id));
    this.element = h(
      "aside",
      { class: "card side-panel" },
      h("h2", {}, match.you ? _("Your match") : _("Watching")),
      h(
        "p",
        { class: "quiet" },
        matchTerms(match),
        match.rated && match.you && [" · ", _("No hints")],
      ),
      reason && h("p", { class: "quiet" }, reason),
      rulesInForce(match),
      this.#log,
      h("div", { class: "buttons" }, this.#whilePlaying, copyLink),
    );
  }

  /**
   * @param {Match} match
   * @param {Shown[]} shown
   */
  show(match, shown) {
    const { you, status, seats } = match;
    const playing = you !== null && status === "active" && !seats[you.seat].forfeit;
    if (!playing && !this.#whilePlaying.hidden) closeDialogs();
    this.#whilePlaying.hidden = !playing;
    for (const { event, after } of shown.slice(this.#recorded)) {
      const sentence = eventSentence(match, event, after);
      if (event.seq - 1 === match.copied_until) {
        this.#entries.append(h("li", { class: "milestone" }, _("You took over here.")));
      }
      if (!sentence) continue;
      const look = "seat" in event ? `seat-${event.seat}` : "milestone";
      const entry = h("li", { class: look }, sentence);
      entry.classList.toggle("scored", event.type === "played" && event.points > 0);
      this.#entries.append(entry);
    }
    this.#recorded = shown.length;
  }
}

/** @param {Match} match */
async function offerToResign({ id, rated, seats }) {
  const atATable = rated
    ? _("You will be placed behind those who play on, and it counts against your rating.")
    : _("You will be placed behind those who play on, but no rating is at stake.");
  const inADuel = rated
    ? _("You will lose, and it counts against your rating.")
    : _("You will lose, but no rating is at stake.");
  const consequence = seats.length > 2 ? atATable : inADuel;
  if (!(await confirmed(_("Resign this match?"), _("Yes, resign"), _("Play on"), consequence)))
    return;
  await live.resign(id);
}
