/** `#/how-to-play`: the standard game, with pictures. */

import { onAgenda, runningMatches } from "../api/agenda.js";
import { canPlayAtOnce } from "../api/rule-book.js";
import { linePicture } from "../board/picture.js";
import { pipsOf, tileBack, tileFace } from "../board/tile.js";
import { computerButtons, lessonButton } from "../home/play-the-computer.js";
import { setTitle } from "../router.js";
import { fillOnChange, h } from "../ui/dom.js";
import { _ } from "../words.js";

/** @type {{title: string, text: string, picture: (signal: AbortSignal) => Node, caption: string}[]} */
const LESSONS = [
  {
    title: _("Tiles and pips"),
    text: _(
      "There are 28 tiles, one for each pair of numbers from blank to six. The dots are called pips. A tile with the same number twice is a double, and the seven tiles that bear a number are its suit.",
    ),
    picture: () =>
      h(
        "div",
        { class: "specimens" },
        ["2-5", "0-3", "4-4"].map((tile) => tileFace(pipsOf(tile), false)),
      ),
    caption: _("Seven pips, three pips, and a double with eight."),
  },
  {
    title: _("Build one line"),
    text: _(
      "Two players get six tiles each; three or four get five. Take turns to add a tile to either end of the line, number against equal number. Press a tile to play it, or drag it to an end. If you can play, you must.",
    ),
    picture: (signal) => linePicture("6-2 2-2 2-5", signal),
    caption: _("This line takes a 6 or a 5."),
  },
  {
    title: _("The boneyard"),
    text: _(
      "The tiles that were not dealt lie face down in the boneyard. When nothing of yours fits, draw one: play it if it fits, and otherwise your turn is over. Once the boneyard is empty, you pass instead.",
    ),
    picture: () => h("div", { class: "specimens" }, Array.from({ length: 8 }, tileBack)),
    caption: _("Nobody knows these until they are drawn."),
  },
  {
    title: _("Opening double: 2 points"),
    text: _(
      "The lowest double starts the match, or the lowest tile if nobody has a double. After that, whoever won the last hand leads what they like. Leading a double scores.",
    ),
    picture: (signal) => linePicture("1-1", signal),
    caption: _("A lone double is both ends at once."),
  },
  {
    title: _("Double header: 2 points"),
    text: _("This is the heart of the game: lay a tile that leaves the same number at both ends."),
    picture: (signal) => linePicture("3-6 6-1 1-3", signal),
    caption: _("The 1-3 leaves a 3 at each end."),
  },
  {
    title: _("Triple header: 3 points"),
    text: _(
      "The same, with a double lying at one of the two ends. Think twice before you leave a double open.",
    ),
    picture: (signal) => linePicture("4-4 4-1 1-2 2-4", signal),
    caption: _("On the left, this 2-4 would score only 2."),
  },
  {
    title: _("Count the suits"),
    text: _(
      "Each suit has seven tiles. The more of one that you can see, on the line or in your rack, the fewer are left for anyone else. So leave ends that you can follow and others probably cannot. The counter above your tiles keeps the tally, and you can hide it.",
    ),
    picture: (signal) => linePicture("5-1 1-3 3-5 5-5 5-6", signal),
    caption: _("Four fives are down, so only three others fit the left."),
  },
];

/** @param {AbortSignal} signal */
export function howToPlayPage(signal) {
  const lessons = LESSONS.map(({ title, text, picture, caption }) =>
    h(
      "section",
      { class: "card lesson" },
      h("div", {}, h("h2", {}, title), h("p", {}, text)),
      h("figure", { class: "felt" }, picture(signal), h("figcaption", {}, caption)),
    ),
  );
  setTitle(_("How to play"));
  return h(
    "div",
    { class: "page reading" },
    h("h1", {}, _("How to play Bergen")),
    canPlayAtOnce() &&
      h(
        "section",
        { class: "card" },
        h("p", {}, _("The quickest way is one guided hand. It takes two minutes.")),
        lessonButton(signal, "primary large"),
      ),
    lessons,
    h(
      "section",
      { class: "card" },
      h("h2", {}, _("Win the hand, then the match")),
      h(
        "p",
        {},
        _(
          "Laying your last tile ends the hand and scores 1. If the boneyard is empty and nobody can play, the point goes to whoever holds the fewest pips, then the fewest doubles. Hands are dealt until someone reaches 15, which wins on the spot.",
        ),
      ),
      h(
        "p",
        { class: "quiet" },
        _(
          "Short matches go to 10. Traditional ones draw until a tile fits, give 2 for a hand, and shrink headers near the target. Every table lists its rules.",
        ),
      ),
      wayToPlay(signal),
    ),
  );
}

/**
 * Someone who came here from a match is led back to it, not to a second one.
 * @param {AbortSignal} signal
 */
function wayToPlay(signal) {
  const buttons = h("div", { class: "buttons" });
  onAgenda(({ waiting }) => {
    const id = [...runningMatches(), ...waiting].at(0)?.id ?? null;
    const back = h(
      "a",
      { class: "button primary large", href: `#/match/${id}` },
      _("Back to your match"),
    );
    fillOnChange(buttons, id, () => (id ? back : canPlayAtOnce() && computerButtons(signal)));
  }, signal);
  return buttons;
}
