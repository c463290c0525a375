/** `#/`: the lobby. */

/** @import { RuleBook } from "../api/types.js" */
import { get } from "../api/http.js";
import { takeSeat } from "../api/seating.js";
import { linePicture } from "../board/picture.js";
import { presetSelect, seatCountSelect } from "../home/house-rules.js";
import { showOwnMatches, showPublicMatches } from "../home/match-lists.js";
import { newMatchForm } from "../home/new-match.js";
import { setTitle } from "../router.js";
import { actionButton, actionForm, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/notices.js";

/** @param {AbortSignal} signal */
export async function homePage(signal) {
  /** @type {RuleBook} */
  const book = await get("rules/", signal);
  const [urgent, own, others] = [0, 1, 2].map(() => h("div", { class: "card-group" }));
  showOwnMatches(urgent, own, signal).catch(report);
  showPublicMatches(others, signal).catch(report);
  setTitle("Play dominoes");
  return h(
    "div",
    { class: "page" },
    hero(signal),
    h(
      "div",
      { class: "cards" },
      urgent,
      h(
        "section",
        { class: "card" },
        h("h2", {}, "Set up a match"),
        newMatchForm(book, signal, ""),
      ),
      quickMatch(book, signal),
      own,
      others,
    ),
    h(
      "footer",
      { class: "quiet" },
      "Everything here is done through the public API. ",
      h("a", { href: "docs/" }, "Write your own client or bot."),
    ),
  );
}

/** @param {AbortSignal} signal */
function hero(signal) {
  const picture = linePicture("5-5 5-2 2-6 6-6 6-3 3-1 1-4 4-5", signal);
  picture.ariaHidden = "true";
  return h(
    "section",
    { class: "felt hero" },
    h(
      "div",
      {},
      h("h1", {}, "Make both ends match"),
      h(
        "p",
        {},
        "Bergen is the dominoes game where you score by leaving the same number at each end of the line. No account needed.",
      ),
      h(
        "div",
        { class: "buttons" },
        actionButton("Play the computer", () => takeSeat("matches/", signal), "primary large"),
        h("a", { href: "#/how-to-play" }, "How to play"),
      ),
    ),
    picture,
  );
}

/**
 * @param {RuleBook} book
 * @param {AbortSignal} signal
 */
function quickMatch(book, signal) {
  const seatCount = seatCountSelect();
  const preset = presetSelect(book);
  const find = () =>
    takeSeat("matches/quick/", signal, { seats: Number(seatCount.value), preset: preset.value });
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Meet someone"),
    actionForm(
      "Quick match",
      find,
      h("div", { class: "fields" }, field("Table for", seatCount), field("Game", preset)),
      h(
        "p",
        { class: "quiet" },
        "Sit down with the next person who wants the same game, at a minute a move. Rated, unless you play as a guest.",
      ),
    ),
  );
}
