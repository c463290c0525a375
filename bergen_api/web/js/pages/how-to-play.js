/** `#/how-to-play`: the standard game, with pictures. */

import { takeSeat } from "../api/seating.js";
import { linePicture } from "../board/picture.js";
import { setTitle } from "../router.js";
import { actionButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const LESSONS = [
  {
    title: "Build one line",
    text: "Two players get six tiles each; three or four get five. Take turns to add a tile to either end of the line, number against equal number. If you can play, you must. If you cannot, draw one tile from the boneyard: play it if it fits, and otherwise pass.",
    line: "6-2 2-2 2-5",
    caption: "This line takes a 6 or a 5.",
  },
  {
    title: "Opening double: 2 points",
    text: "The lowest double starts the match, or the lowest tile if nobody has a double. After that, whoever won the last hand leads what they like. Leading a double scores.",
    line: "1-1",
    caption: "A lone double is both ends at once.",
  },
  {
    title: "Double header: 2 points",
    text: "This is the heart of the game: lay a tile that leaves the same number at both ends.",
    line: "3-6 6-1 1-3",
    caption: "The 1-3 leaves a 3 at each end.",
  },
  {
    title: "Triple header: 3 points",
    text: "The same, with a double lying at one of the two ends. Think twice before you leave a double open.",
    line: "4-4 4-1 1-2 2-4",
    caption: "On the left, this 2-4 would score only 2.",
  },
];

/** @param {AbortSignal} signal */
export function howToPlayPage(signal) {
  const lessons = LESSONS.map(({ title, text, line, caption }) =>
    h(
      "section",
      { class: "card lesson" },
      h("div", {}, h("h2", {}, title), h("p", {}, text)),
      h("figure", { class: "felt" }, linePicture(line, signal), h("figcaption", {}, caption)),
    ),
  );
  setTitle("How to play");
  return h(
    "div",
    { class: "page reading" },
    h("h1", {}, "How to play Bergen"),
    lessons,
    h(
      "section",
      { class: "card" },
      h("h2", {}, "Win the hand, then the match"),
      h(
        "p",
        {},
        "Laying your last tile ends the hand and scores 1. If the boneyard is empty and nobody can play, the point goes to whoever holds the fewest pips, then the fewest doubles. Hands are dealt until someone reaches 15, which wins on the spot.",
      ),
      h(
        "p",
        { class: "quiet" },
        "Short matches go to 10. Traditional ones draw until a tile fits, give 2 for a hand, and shrink headers near the target. Every table lists its rules.",
      ),
      actionButton("Play the computer", () => takeSeat("matches/", signal), "primary"),
    ),
  );
}
