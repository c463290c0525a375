/** `#/`: the lobby. */

import { currentSession } from "../api/session.js";
import { linePicture } from "../board/picture.js";
import { showFriends, showOwnMatches, showPublicMatches } from "../home/match-lists.js";
import { newMatchForm } from "../home/new-match.js";
import { computerButtons } from "../home/play-the-computer.js";
import { quickMatchForm } from "../home/quick-match.js";
import { setTitle } from "../router.js";
import { h } from "../ui/dom.js";

/** @param {AbortSignal} signal */
export function homePage(signal) {
  const urgent = h("div", { class: "cards urgent" });
  const [friends, own, others] = [0, 1, 2].map(() => h("div", { class: "card-group" }));
  showOwnMatches(urgent, own, signal);
  showFriends(friends, signal);
  showPublicMatches(others, signal);
  setTitle("Play dominoes");
  return h(
    "div",
    { class: "page" },
    urgent,
    hero(signal),
    h(
      "div",
      { class: "cards" },
      friends,
      h("section", { class: "card" }, h("h2", {}, "Set up a match"), newMatchForm(signal, "")),
      h("section", { class: "card" }, h("h2", {}, "Meet someone"), quickMatchForm(signal)),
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
        "Bergen is the dominoes game where you score by leaving the same number at each end of the line.",
        !currentSession() && " No account needed.",
      ),
      h(
        "div",
        { class: "buttons" },
        computerButtons(signal),
        h("a", { href: "#/how-to-play" }, "How to play"),
      ),
    ),
    picture,
  );
}
