/** What the visitor should know of, whichever page they are on. */

import { currentAgenda } from "../api/agenda.js";
/** @import { ListedMatch, NewsItem, Unsent } from "bergen-client" */
import { api } from "../api/client.js";
import { live } from "../api/live.js";
import { ruleBook } from "../api/rule-book.js";
import { forgetLostSession, lostSession } from "../api/session.js";
import { endingSentence } from "../news/rows.js";
import { markSeen, unseenNews } from "../news/unseen.js";
import { addressParts, andBack } from "../router.js";
import { clockMatters, LIVE_SECONDS, opponentsOf, seatName } from "../ui/names.js";
import { _ } from "../words.js";

/**
 * @typedef {object} Reminder
 * @property {string} key Dismissing a reminder hides those with the same key.
 * @property {string} headline It goes in the tab's title too.
 * @property {string} detail
 * @property {{label: string, href: string}} [link]
 * @property {boolean} [pressing]
 * @property {string | null} [deadline]
 * @property {() => void} [onDismiss]
 */

/** The tables at which the visitor was waiting, and whose deal they have not been to see. */
const awaited = new Set();
/** @type {Map<string, boolean | null>} Whether each invitation is a rematch. Null until known. */
const rematches = new Map();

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
  const rematchOnShow = agenda.finished.find(({ id }) => id === idOnShow)?.rematch_id;
  // The lobby lists slow matches itself, and a table has no room for them.
  const slowOnesToo = page !== "" && page !== "match";
  return [
    ...loggedOut(),
    ...untold.map(sending),
    ...running
      .filter((match) => elsewhere(match.id) && deservesReminder(match, slowOnesToo))
      .map(inPlay),
    ...agenda.invitations
      .filter((match) => elsewhere(match.id) && match.id !== rematchOnShow)
      .filter((match) => page !== "match" || isLive(match))
      .flatMap(invited),
    // The lobby and the page of news have these at the top.
    ...(page === "" || page === "news" ? [] : unseenNews().flatMap(ended)),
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
  if (!lost?.cause) return [];
  const reminder = { key: "logged out", pressing: true, onDismiss: forgetLostSession };
  if (lost.cause === "deleted") {
    return [{ ...reminder, headline: _("Your account is deleted"), detail: "", pressing: false }];
  }
  if (lost.cause === "banned") {
    const { contact } = ruleBook().site;
    const detail = contact ? _("To reach those who run this site: {contact}", { contact }) : "";
    const link = { label: _("Export or delete it"), href: "#/log-in" };
    return [
      {
        ...reminder,
        headline: _("Your account has been banned"),
        detail,
        link: lost.guest ? undefined : link,
      },
    ];
  }
  const headline = _("You were logged out");
  if (lost.guest) {
    const link = { label: _("Start afresh"), href: "#/" };
    return [{ ...reminder, headline, detail: _("A guest cannot get back in."), link }];
  }
  const link = { label: _("Get back in"), href: andBack("log-in") };
  return [{ ...reminder, headline, detail: _("Any clock of yours is still running."), link }];
}

/**
 * @param {ListedMatch} match
 * @returns {Reminder[]}
 */
function invited(match) {
  if (!rematches.has(match.id)) learnWhetherRematch(match.id);
  const isRematch = rematches.get(match.id);
  if (isRematch === null) return [];
  const name = seatName(match, 0);
  return [
    {
      key: `invited ${match.id}`,
      headline: isRematch
        ? _("{name} offers a rematch", { name })
        : _("{name} invites you", { name }),
      detail: "",
      link: { label: _("See the invitation"), href: `#/match/${match.id}` },
      pressing: isLive(match),
      deadline: isLive(match) ? match.deadline : null,
    },
  ];
}

/**
 * Only the earlier match says so, and the socket tells no more of that.
 * @param {string} id
 */
async function learnWhetherRematch(id) {
  rematches.set(id, null);
  const { finished } = await api.getInbox().catch(currentAgenda);
  rematches.set(
    id,
    finished.some(({ rematch_id }) => rematch_id === id),
  );
}

/**
 * @param {NewsItem} item
 * @returns {Reminder[]}
 */
function ended(item) {
  const { finished, cancelled } = currentAgenda();
  const match = [...finished, ...cancelled].find(({ id }) => id === item.match_id);
  if (!match || item.type !== "match_ended") return [];
  return [
    {
      key: `ended ${match.id}`,
      headline: _("A match has ended"),
      detail: endingSentence(match),
      link: { label: _("See the match"), href: `#/match/${match.id}` },
      onDismiss: () => markSeen(item),
    },
  ];
}

/**
 * @param {Unsent} unsent
 * @returns {Reminder}
 */
function sending({ matchId, move }) {
  return {
    key: `sending ${matchId}`,
    headline: move ? _("Sending your move") : _("Sending your resignation"),
    detail: _("It goes as soon as this page can reach the server."),
    link: { label: _("Go to the table"), href: `#/match/${matchId}` },
    pressing: true,
  };
}

/**
 * @param {ListedMatch} match
 * @returns {Reminder}
 */
function inPlay(match) {
  const yours = match.turn === match.your_seat;
  const notYours = awaited.has(match.id) ? _("Your match has begun") : _("You are in a match");
  return {
    key: `${match.id} ${yours && match.version}`,
    headline: yours ? _("Your turn") : notYours,
    detail: _("Against {names}.", { names: opponentsOf(match) }),
    link: { label: _("Go to the table"), href: `#/match/${match.id}` },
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
    headline: _("Waiting for players at your table"),
    detail: "",
    link: { label: _("Go to the table"), href: `#/match/${id}` },
  };
}
