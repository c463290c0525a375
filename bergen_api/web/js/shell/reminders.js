/** What the visitor should know of, whichever page they are on. */

import { currentAgenda } from "../api/agenda.js";
/** @import { ListedMatch, Unsent } from "bergen-client" */
import { api } from "../api/client.js";
import { live } from "../api/live.js";
import { forgetLostSession, lostSession } from "../api/session.js";
import { addressParts, andBack } from "../router.js";
import { listed } from "../ui/format.js";
import { clockMatters, LIVE_SECONDS, seatName } from "../ui/names.js";

/**
 * @typedef {object} Reminder
 * @property {string} key Dismissing a reminder hides those with the same key.
 * @property {string} headline It goes in the tab's title too.
 * @property {string} detail
 * @property {{label: string, href: string}} link
 * @property {boolean} [pressing]
 * @property {string | null} [deadline]
 * @property {() => void} [onDismiss]
 */

/** The tables at which the visitor was waiting, and whose deal they have not been to see. */
const awaited = new Set();

/** @returns {Reminder[]} The most pressing first. */
export function reminders() {
  const agenda = currentAgenda();
  const [page, idOnShow] = addressParts();
  for (const { id } of agenda.waiting) awaited.add(id);
  const running = [...agenda.your_turn.toSorted(bySoonest), ...agenda.their_turn];
  if (page === "match" && running.some(({ id }) => id === idOnShow)) awaited.delete(idOnShow);
  /** @param {string} id */
  const elsewhere = (id) => page !== "match" || id !== idOnShow;
  const { unsent, connection } = live.value;
  // A table tells of its own move, but not of a resignation.
  const untold = unsent.filter(
    ({ matchId, move }) => elsewhere(matchId) || (!move && connection === "offline"),
  );
  // The lobby lists slow matches itself, and a table has no room for them.
  const slowOnesToo = page !== "" && page !== "match";
  return [
    ...loggedOut(),
    ...untold.map(sending),
    ...running
      .filter((match) => elsewhere(match.id) && deservesReminder(match, slowOnesToo))
      .map(inPlay),
    ...agenda.waiting.filter((match) => elsewhere(match.id) && isLive(match)).map(stillWaiting),
  ];
}

/**
 * @param {ListedMatch} one
 * @param {ListedMatch} other
 */
function bySoonest(one, other) {
  return secondsLeft(one) - secondsLeft(other);
}

/** @param {ListedMatch} match */
function secondsLeft({ deadline }) {
  return deadline ? api.clock.secondsUntil(deadline) : Number.MAX_SAFE_INTEGER;
}

/** @param {ListedMatch} match */
export function isLive({ turn_seconds }) {
  return turn_seconds !== null && turn_seconds < LIVE_SECONDS;
}

/**
 * @param {ListedMatch} match
 * @param {boolean} slowOnesToo
 */
function deservesReminder(match, slowOnesToo) {
  if (awaited.has(match.id) || isLive(match)) return true;
  if (match.turn !== match.your_seat) return false;
  const left = secondsLeft(match);
  return left < LIVE_SECONDS || (slowOnesToo && clockMatters(match, left));
}

/** @returns {Reminder[]} */
function loggedOut() {
  const lost = lostSession();
  if (!lost) return [];
  const reminder = {
    key: "logged out",
    headline: "You were logged out",
    pressing: true,
    onDismiss: forgetLostSession,
  };
  if (lost.guest) {
    const link = { label: "Start afresh", href: "#/" };
    return [{ ...reminder, detail: "as a guest, which cannot be undone", link }];
  }
  const link = { label: "Get back in", href: andBack("log-in") };
  return [{ ...reminder, detail: "and any clock of yours is still running", link }];
}

/**
 * @param {Unsent} unsent
 * @returns {Reminder}
 */
function sending({ matchId, move }) {
  return {
    key: `sending ${matchId}`,
    headline: move ? "Sending your move" : "Sending your resignation",
    detail: "as soon as the server can be reached",
    link: { label: "Go to the table", href: `#/match/${matchId}` },
    pressing: true,
  };
}

/**
 * @param {ListedMatch} match
 * @returns {Reminder}
 */
function inPlay(match) {
  const yours = match.turn === match.your_seat;
  const others = match.seats.filter(({ seat }) => seat !== match.your_seat);
  const notYours = awaited.has(match.id) ? "Your match has begun" : "You are in a match";
  return {
    key: `${match.id} ${yours && match.version}`,
    headline: yours ? "Your turn" : notYours,
    detail: `against ${listed(others.map(({ seat }) => seatName(match, seat)))}`,
    link: { label: "Go to the table", href: `#/match/${match.id}` },
    pressing: yours || awaited.has(match.id),
    deadline: yours ? match.deadline : null,
  };
}

/**
 * @param {ListedMatch} match
 * @returns {Reminder}
 */
function stillWaiting({ id }) {
  return {
    key: `waiting ${id}`,
    headline: "Waiting for players",
    detail: "at your table",
    link: { label: "Go to the table", href: `#/match/${id}` },
  };
}
