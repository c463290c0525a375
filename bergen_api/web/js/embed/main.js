/** `/embed/ID?seq=`: a match for another site's frame. It has no storage, and so no token. */

/** @import { Match } from "bergen-client" */
/** @import { Child } from "../ui/dom.js" */
import { ApiError, api, BEYOND_THE_PAGE } from "../api/client.js";
import { matchUpdates } from "../api/follow.js";
import { matchLink } from "../links.js";
import { frameBefore, seqToShare } from "../replay/address.js";
import { framesOf } from "../replay/frames.js";
import { stepper } from "../replay/stepper.js";
import { Playback } from "../table/playback.js";
import { actionButton } from "../ui/controls.js";
import { byId, fill, h } from "../ui/dom.js";
import { eventSentence } from "../ui/narration.js";
import { explain } from "../ui/notices.js";
import { stage } from "./stage.js";

const matchId = location.pathname.split("/")[2];
const wayIn = h("a", { class: "button", href: matchLink(matchId) }, "Open in Bergen");
let onShow = new AbortController();

/** Ends whatever was on show, and gives the signal for what follows it. */
function nextView() {
  onShow.abort();
  onShow = new AbortController();
  return onShow.signal;
}

/** @param {string} sentence */
function say(sentence) {
  nextView();
  fill(byId("page"), h("p", { class: "word", role: "status" }, sentence), buttons());
}

/** @param {Child} [first] */
function buttons(first) {
  return h("div", { class: "buttons" }, first, wayIn);
}

/** @param {unknown} error */
function showFailure(error) {
  const isMissing = error instanceof ApiError && error.code === "not_found";
  say(isMissing ? "This match is private, or does not exist." : explain(error));
}

async function showMatch() {
  const match = await api.getMatch({ match_id: matchId, after: 0 });
  if (match.status === "finished") return showReplay();
  if (match.status === "active") return showLive(match);
  if (match.status === "cancelled") return say("This match was cancelled.");
  say("This match is waiting for its players.");
  for await (const { status } of matchUpdates(match, BEYOND_THE_PAGE)) {
    if (status !== "waiting") break;
  }
  return showMatch();
}

/** @param {Match} match With all of its events. */
async function showLive(match) {
  const signal = nextView();
  const { parts, show } = stage(match, signal);
  const replay = actionButton("Replay", () => showReplay().catch(showFailure), "primary");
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
    show(scene, upcoming ? null : latest.turn, position.result ? "" : "Live");
    replay.hidden = !position.result?.places;
  }

  fill(byId("page"), parts, buttons(replay));
  draw();
  for await (latest of matchUpdates(match, BEYOND_THE_PAGE)) playback.add(latest.events ?? []);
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

showMatch().catch(showFailure);
