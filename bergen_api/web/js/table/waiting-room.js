/** A match that still has seats to fill. */

/** @import { Match, Seat } from "../api/types.js" */
import { postOnce } from "../api/http.js";
import { takeSeat } from "../api/seating.js";
import { currentSession } from "../api/session.js";
import { navigate } from "../router.js";
import { actionButton, copyLinkButton, field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { matchTerms, seatLink } from "../ui/names.js";
import { rulesInForce } from "./rules-in-force.js";

/** @type {Record<Seat["kind"], string>} */
const SEAT_STATES = { human: "Ready", cpu: "Ready", invite: "Invited", open: "Waiting" };

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
export function waitingRoom(match, signal) {
  const seats = match.seats.map(({ seat, kind, level }) =>
    h(
      "li",
      { class: `seat-${seat}` },
      h("span", {}, seatLink(match, seat), level && ` (${level})`),
      h("small", { class: "quiet" }, SEAT_STATES[kind]),
    ),
  );
  const link = h("input", { readonly: true, value: location.href, onfocus: () => link.select() });
  return [
    h("h1", {}, match.you ? "Waiting for players" : "A match is being set up"),
    h("p", { class: "quiet" }, matchTerms(match)),
    h("ul", { class: "roster", "aria-label": "Seats" }, seats),
    match.you &&
      h(
        "div",
        { class: "share" },
        field("Send this link to whoever should join", link),
        copyLinkButton(),
      ),
    rulesInForce(match),
    options(match, signal),
  ];
}

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
function options({ id, you, seats, rated }, signal) {
  async function leave() {
    await postOnce(`matches/${id}/leave/`, signal);
    navigate("#/");
  }
  if (you) return actionButton(you.seat === 0 ? "Cancel the match" : "Give up the seat", leave);

  const session = currentSession();
  const invited = seats.some(
    (seat) => seat.kind === "invite" && seat.username === session?.username,
  );
  const hasAccount = session !== null && !session.guest;
  const logIn = h("a", { href: `#/log-in/match/${id}` }, "Log in");
  if (!invited && !seats.some(({ kind }) => kind === "open")) {
    return h(
      "p",
      {},
      "The seats are kept for those invited. ",
      hasAccount ? [] : [logIn, " if that is you."],
    );
  }
  if (rated && !hasAccount) return h("p", {}, logIn, " to join: this match is rated.");
  return h(
    "div",
    { class: "buttons" },
    actionButton("Join the match", () => takeSeat(`matches/${id}/join/`, signal), "primary"),
    invited && actionButton("Decline", leave),
  );
}
