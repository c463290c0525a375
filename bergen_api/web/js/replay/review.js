/** The computer's review of a match: the chance of winning, what was earned, and each mistake. */

/** @import { Choice, Match, Review } from "bergen-client" */
/** @import { Frame } from "./frames.js" */
import { api, pause } from "../api/client.js";
import { figuresOf } from "../study/judgement.js";
import { meanings, OF_A_MATCH } from "../study/meanings.js";
import { lineChart } from "../ui/chart.js";
import { tickField } from "../ui/controls.js";
import { dataTable } from "../ui/data-table.js";
import { fill, h, svg } from "../ui/dom.js";
import { percent, signed } from "../ui/format.js";
import { seatName } from "../ui/names.js";
import { laidSentence, placement, subjectAt } from "../ui/narration.js";
import { _ } from "../words.js";
import { frameBefore } from "./address.js";

/** @typedef {Choice & {frame: number}} PlacedChoice With the frame in which it was faced. */

const AFTER_A_FORFEIT = _(
  "A forfeit is not luck, so where one ended a seat's play, its result is its chance by the scores.",
);
const AFTER_PLAYING_ON = _("The position that you took over counts as luck.");

/**
 * Waits for the review to be worked out.
 * @param {string} matchId
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export async function fetchReview(matchId, signal) {
  while (true) {
    const { data, headers } = await api.send("getReview", { match_id: matchId }, { signal });
    if ("choices" in data) return data;
    await pause(1000 * (Number(headers.get("Retry-After")) || 1), signal);
  }
}

/**
 * @param {Match} match
 * @param {Review} review
 * @param {Frame[]} frames
 * @param {(index: number) => void} goTo
 */
export function reviewView(match, review, frames, goTo) {
  const choices = review.choices.map((choice) => ({
    ...choice,
    frame: frameBefore(frames, choice.seq),
  }));
  const mistakes = choices.filter(isMistake);
  const span = Math.max(1, frames.length - 1);
  const { element: chart, plot } = chanceChart(match, choices, span);
  const cursor = svg("path", { class: "cursor" });
  plot.append(cursor);
  plot.addEventListener("click", ({ clientX }) => {
    const { x, width } = plot.getBoundingClientRect();
    goTo(Math.round(((clientX - x) / width) * span));
  });

  const buttons = mistakes.map((mistake) =>
    h(
      "button",
      { class: `seat-${mistake.seat}`, onclick: () => goTo(mistake.frame) },
      h(
        "b",
        { class: mistake.judgement },
        mistake.judgement === "blunder" ? _("Blunder") : _("Mistake"),
      ),
      h(
        "small",
        {},
        " ",
        _("hand {number}, −{loss}", {
          number: frames[mistake.frame].handNumber,
          loss: percent(mistake.loss),
        }),
      ),
      h("span", {}, advice(match, mistake)),
    ),
  );
  const items = buttons.map((button, at) => ({ ...mistakes[at], item: h("li", {}, button) }));
  const list = h("ol", { class: "mistakes" });
  const worstFirst = h("input", { type: "checkbox", onchange: order });

  function order() {
    const ordered = worstFirst.checked ? items.toSorted((a, b) => b.loss - a.loss) : items;
    fill(
      list,
      ordered.map(({ item }) => item),
    );
  }
  order();

  /** @param {number} index */
  function show(index) {
    cursor.setAttribute("d", `M${index / span} 0V1`);
    buttons.forEach((button, at) => {
      button.ariaCurrent = `${mistakes[at].frame === index}`;
    });
  }

  const parts = [
    h("h3", {}, _("Chance of winning, from each seat's view")),
    chart,
    earnedTable(match, review),
    meanings(OF_A_MATCH),
    match.seats.some(({ forfeit }) => forfeit) && h("p", { class: "meanings" }, AFTER_A_FORFEIT),
    match.copied_until !== null && h("p", { class: "meanings" }, AFTER_PLAYING_ON),
    h("h3", {}, _("Mistakes")),
    items.length > 1 && tickField(_("Worst first"), worstFirst),
    items.length ? list : h("p", {}, _("None were found.")),
  ];
  return { parts, mistakes, show };
}

/**
 * @param {Match} match
 * @param {Choice} choice
 */
export function advice(match, { seat, played, best }) {
  return [
    laidSentence(subjectAt(match, seat), played),
    _("Better was {move}.", { move: placement(best) }),
  ].join("\n");
}

/** @param {Choice} choice */
export function isMistake({ judgement }) {
  return judgement === "mistake" || judgement === "blunder";
}

/**
 * @param {Match} match
 * @param {PlacedChoice[]} choices
 * @param {number} span The index of the last frame.
 */
function chanceChart({ seats, copied_until }, choices, span) {
  /** @param {PlacedChoice} choice */
  const point = ({ frame, win_chance }) => ({ x: frame / span, y: win_chance });
  const series = seats.map(({ seat, place }) => {
    const own = choices.filter((choice) => choice.seat === seat);
    const start = copied_until === null ? [{ x: 0, y: 1 / seats.length }] : [];
    const finish = { x: 1, y: place === 1 ? 1 : 0 };
    const marks = own.filter(isMistake).map(point);
    return { look: `seat-${seat}`, points: [...start, ...own.map(point), finish], marks };
  });
  const description = _("Chart of each seat's chance of winning, with a dot at each mistake");
  return lineChart(
    description,
    [1, 0.5, 0].map((chance) => percent(chance)),
    series,
  );
}

/**
 * @param {Match} match
 * @param {Review} review
 */
function earnedTable(match, { seats }) {
  const headings = [_("Seat"), _("Earned"), _("Luck"), _("Result"), _("Mistakes"), _("Blunders")];
  const rows = seats.map((reviewed) => {
    const { seat, mistakes, blunders } = reviewed;
    const { earned, luck, result } = figuresOf(reviewed);
    const cells = [
      percent(earned / 100),
      signed(luck / 100, percent),
      percent(result / 100),
      mistakes,
      blunders,
    ];
    return h(
      "tr",
      {},
      h("th", { scope: "row", class: `keyed seat-${seat}` }, h("bdi", {}, seatName(match, seat))),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  return dataTable("earnings", headings, h("tbody", {}, rows));
}
