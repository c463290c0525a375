/** `#/replay/ID/POSITION`: a finished match, face up, with its review. */

/** @import { Replay } from "bergen-client" */
import { api, hasCode } from "../api/client.js";
import { Board } from "../board/board.js";
import { Boneyard } from "../board/boneyard.js";
import { SeatCards } from "../board/seat-cards.js";
import { embedCode, matchLink } from "../links.js";
import { frameNamed, seqToShare } from "../replay/address.js";
import { framesOf } from "../replay/frames.js";
import { copyNote, copyOriginButton, originNote, takenOverAt } from "../replay/original.js";
import { advice, fetchReview, reviewView } from "../replay/review.js";
import { shuffleVerdict } from "../replay/shuffle-check.js";
import { stepper } from "../replay/stepper.js";
import { addressOf, deadEnd, replaceAddress, setTitle } from "../router.js";
import { positionPanel } from "../study/position-panel.js";
import { summary } from "../study/summary.js";
import { rematchOffer } from "../table/rematch.js";
import { linkBack } from "../tournaments/usher.js";
import { copyButton, copyLinkButton } from "../ui/copying.js";
import { fill, h } from "../ui/dom.js";
import { day } from "../ui/format.js";
import { hasSeveralPeople, matchTerms } from "../ui/names.js";
import { matchVerdict } from "../ui/narration.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";

/** Browsers refuse to rewrite the address as fast as a held key repeats. */
const ADDRESS_DELAY_MS = 200;

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} [start]
 */
export async function replayPage(signal, id, start) {
  const replay = await fetchReplay(id, signal);
  if (!replay) {
    const table = h(
      "a",
      { class: "button primary", href: addressOf("match", id) },
      _("See the match"),
    );
    return deadEnd(
      _("There is no replay"),
      _("Only a match that was played to its end has one."),
      table,
    );
  }
  const shuffle = await shuffleVerdict(replay);
  const { match } = replay;
  const frames = framesOf(replay);
  const takenOver = takenOverAt(match, frames);
  const seats = new SeatCards(match);
  const boneyard = new Boneyard(match);
  const board = new Board(signal);
  const address = () => `#/replay/${match.id}/${current}`;
  const seq = () => seqToShare(match, frames, current);
  const copyLink =
    takenOver === null
      ? replayLinkButton(match, () => matchLink(match.id, seq()))
      : await copyOriginButton(match, signal);
  const embed = () => embedCode(match.id, seq());
  const controls = stepper(frames, goTo, copyLink, signal);
  const position = positionPanel(match, frames, signal);
  const facts = h("div", { class: "table-facts" });
  const caption = h("p", { class: "caption", role: "status" });
  const judgement = h("p", { class: "match-summary", "aria-live": "polite" });
  const reviewBox = h("div", { class: "review" }, h("p", {}, _("Reviewing the match…")));
  /** @type {ReturnType<typeof reviewView> | undefined} */
  let review;
  let current = 0;
  let addressTimer = 0;

  /** @param {number} index */
  function goTo(index) {
    show(index);
    const { top } = seats.element.getBoundingClientRect();
    if (top < 0) scrollTo(0, 0);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => {
      if (!signal.aborted) replaceAddress(address());
    }, ADDRESS_DELAY_MS);
  }

  /** @param {number} index */
  function show(index) {
    current = Math.max(0, Math.min(frames.length - 1, index));
    const frame = frames[current];
    const mistake = review?.mistakes.find((choice) => choice.frame === current);
    const states = match.seats.map(({ seat }) => ({
      score: frame.scores[seat],
      tiles: frame.seatTiles[seat],
      note: "",
      active: seat === frames[current + 1]?.step?.seat,
      forfeited: frame.forfeited.includes(seat),
      singledOut: mistake?.best.tile,
    }));
    seats.show(match, states);
    board.show(frame, { best: mistake?.best.end });
    boneyard.show(frame.handNumber, frame.boneyard);
    fill(facts, boneyard.element, h("span", {}, `${current} / ${frames.length - 1}`));
    const warning =
      mistake &&
      [
        mistake.judgement === "blunder" ? _("Blunder next:") : _("Mistake next:"),
        advice(match, mistake),
      ].join(" ");
    fill(
      caption,
      `${frame.caption} ${copyNote(current, takenOver)}`.trim(),
      warning && h("strong", {}, ` ${warning}`),
    );
    controls.show(current);
    position.show(current);
    review?.show(current);
  }

  async function addReview() {
    const reviewed = await fetchReview(match.id, signal);
    review = reviewView(match, reviewed, frames, goTo);
    fill(judgement, summary(match, reviewed));
    fill(reviewBox, review.parts);
    show(current);
  }

  setTitle(_("Replay"));
  show(start ? frameNamed(frames, start) : (takenOver ?? 0));
  addReview().catch((error) => report(error, (message) => fill(reviewBox, message)));
  return h(
    "div",
    { class: "table-page replay" },
    h(
      "section",
      { class: "felt table", "aria-label": _("Replay") },
      [seats.element, facts, board.element],
      h("div", { class: "near-side" }, caption, controls.element),
    ),
    h(
      "aside",
      { class: "card side-panel" },
      h("h1", {}, match.result && matchVerdict(match, match.result)),
      h(
        "p",
        { class: "quiet" },
        `${day(match.finished_at ?? match.created_at)} · ${matchTerms(match)}`,
      ),
      judgement,
      takenOver !== null && originNote(match, () => goTo(takenOver)),
      match.tournament ? linkBack(match.tournament) : rematchOffer(match, signal),
      position.element,
      h(
        "p",
        { class: `shuffle ${shuffle.state}` },
        h("b", {}, `${shuffle.title}. `),
        shuffle.detail,
      ),
      h("h2", { class: "unseen" }, _("Review")),
      reviewBox,
      match.visibility !== "private" &&
        copyButton(_("Copy embed code"), embed, _("Embed code copied.")),
    ),
  );
}

/**
 * @param {Replay["match"]} match
 * @param {() => string} link
 */
function replayLinkButton(match, link) {
  if (match.visibility !== "private") return copyLinkButton(link);
  if (match.imported || !(match.club_id || hasSeveralPeople(match))) return null;
  return copyButton(
    _("Copy link"),
    link,
    _("Link copied. The match is private, so strangers cannot open it."),
  );
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Replay | null>} Null if the match is not finished.
 */
async function fetchReplay(id, signal) {
  try {
    return await api.getReplay({ match_id: id }, { signal });
  } catch (error) {
    if (hasCode(error, "match_not_finished")) return null;
    throw error;
  }
}
