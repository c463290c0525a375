/** `/embed/ID?seq=`: a match for another site's frame. It has no storage, and so no token. */

/** @import { Match } from "bergen-client" */
/** @import { Child } from "../ui/dom.js" */
import { api, hasCode } from "../api/client.js";
import { live, onMatch } from "../api/live.js";
import { matchLink } from "../links.js";
import { frameBefore, seqToShare } from "../replay/address.js";
import { framesOf } from "../replay/frames.js";
import { stepper } from "../replay/stepper.js";
import { Playback } from "../table/playback.js";
import { actionButton } from "../ui/controls.js";
import { byId, fill, h } from "../ui/dom.js";
import { eventSentence } from "../ui/narration.js";
import { explain } from "../ui/notices.js";
import { _, pgettext } from "../words.js";
import { stage } from "./stage.js";

const matchId = location.pathname.split("/")[2];
const invitation = _("Open in {site}", { site: byId("page").dataset.site });
const wayIn = h(
  "a",
  { class: "button", href: matchLink(matchId), title: invitation },
  pgettext("verb", "Open"),
);
wayIn.ariaLabel = invitation;
let onShow = new AbortController();

/** Ends whatever was on show, and gives the signal for what follows it. */
function nextView() {
  onShow.abort();
  onShow = new AbortController();
  return onShow.signal;
}

/**
 * @param {string} sentence
 * @returns The signal that ends when something else is shown.
 */
function say(sentence) {
  fill(byId("page"), h("p", { class: "word", role: "status" }, sentence), buttons());
  return nextView();
}

/** @param {Child} [first] */
function buttons(first) {
  return h("div", { class: "buttons" }, first, wayIn);
}

/** @param {unknown} error */
function showFailure(error) {
  const isMissing = hasCode(error, "not_found");
  say(isMissing ? _("This match is private, or does not exist.") : explain(error));
}

/** @param {Match} match */
async function showMatch(match) {
  if (match.status === "finished") return showReplay();
  if (match.status === "active") return showLive(match);
  if (match.status === "cancelled") return say(_("This match was cancelled."));
  const signal = say(_("This match is waiting for its players."));
  onMatch(match, (now) => now.status === "waiting" || showMatch(now).catch(showFailure), signal);
}

/** @param {Match} match With all of its events. */
function showLive(match) {
  const signal = nextView();
  const { parts, show } = stage(match, signal);
  const replay = actionButton(_("Replay"), () => showReplay().catch(showFailure), "primary");
  const playback = new Playback(match, draw, signal);
  let latest = match;

  function draw() {
    const { position, shown, upcoming } = playback;
    const told = shown.slice(-2).map(({ event, after }) => eventSentence(latest, event, after));
    const scene = {
      ...position,
      seatTiles: position.ending?.seat_tiles ?? position.tileCounts,
      caption: told.filter(Boolean).at(-1) ?? "",
    };
    show(scene, upcoming ? null : latest.turn, position.result ? "" : _("Live"));
    replay.hidden = !position.result?.places;
  }

  /** @param {Match} now */
  function keepUp(now) {
    latest = now;
    playback.keepUp(now);
  }

  fill(byId("page"), parts, buttons(replay));
  draw();
  onMatch(match, keepUp, signal);
}

async function showReplay() {
  const replay = await api.getReplay({ match_id: matchId });
  const signal = nextView();
  const frames = framesOf(replay);
  const { parts, show } = stage(replay.match, signal);
  const controls = stepper(frames, goTo, wayIn, signal);

  /** @param {number} index */
  function goTo(index) {
    show(frames[index], frames[index + 1]?.step?.seat, `${index} / ${frames.length - 1}`);
    controls.show(index);
    wayIn.href = matchLink(matchId, seqToShare(replay.match, frames, index));
  }

  fill(byId("page"), parts, controls.element);
  goTo(frameBefore(frames, Number(new URLSearchParams(location.search).get("seq"))));
}

live.follow(matchId).then(showMatch).catch(showFailure);
