/** The live value. Word of a match may come twice, late or with a gap, and is merged by version. */

/** @import { Inbox, ListedMatch, Match, NewsItem, NewsPage, Remark, Tournament } from "../../types/schema.js" */
/** @import { Lists } from "./inbox.js" */
/** @import { Unsent } from "./outbox.js" */
import { asListed, isOver, matchesIn, seatOf, sorted } from "./inbox.js";

export const NEWS_KEPT = 100;
const REMARKS_KEPT = 50;

/**
 * Never changed in place. A part that has not changed is the same object as before.
 * @typedef {object} LiveValue
 * @property {"stopped" | "connecting" | "socket" | "polling" | "offline"} connection
 * @property {Record<string, Match>} matches The player's own, and those followed, by id.
 * @property {Lists | null} inbox Null until it has been read.
 * @property {Record<string, Tournament>} tournaments Those followed, by id.
 * @property {NewsItem[]} news The latest, newest first.
 * @property {number} unread
 * @property {Remark[]} remarks The latest table talk since the start, oldest first.
 * @property {Unsent[]} unsent
 */

/** @type {Omit<LiveValue, "connection">} */
const NOTHING = {
  matches: {},
  inbox: null,
  tournaments: {},
  news: [],
  unread: 0,
  remarks: [],
  unsent: [],
};

export class Store {
  /** @type {LiveValue} */
  value = { ...NOTHING, connection: "stopped" };
  /** @type {string | null} */
  playerId = null;
  /** @type {Map<string, number>} How many have asked to follow each. */
  followedMatches = new Map();
  /** @type {Map<string, number>} */
  followedTournaments = new Map();
  /** @type {ListedMatch[] | null} The inbox as it was last read. */
  #listed = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Partial<LiveValue>} parts */
  set(parts) {
    this.value = { ...this.value, ...parts };
    this.#onChange();
  }

  /** @param {LiveValue["connection"]} connection */
  setConnection(connection) {
    if (connection !== this.value.connection) this.set({ connection });
  }

  /**
   * Forgets all that the last player was shown.
   * @param {string | null} playerId
   */
  reset(playerId) {
    [this.playerId, this.#listed] = [playerId, null];
    this.set(NOTHING);
  }

  /** The player's own matches. */
  get own() {
    return Object.values(this.value.matches).filter((match) => seatOf(match, this.playerId));
  }

  /**
   * @param {Match} match
   * @param {number} [versionKnown] When it was asked for. Only a restored backup gives a lower one.
   * @returns {boolean} False if it is followed and some of its events are still to be read.
   */
  takeMatch(match, versionKnown = 0) {
    const held = match.version < versionKnown ? undefined : this.value.matches[match.id];
    const isFollowed = this.followedMatches.has(match.id);
    const events = isFollowed ? joinedEvents(held?.events ?? [], match) : null;
    const isLate = held !== undefined && match.version < held.version;
    if (held?.events && (isLate || !events)) return isLate;
    // Late or not, all of the events are a start from which the rest can be asked for.
    if (events || !isLate) this.#setMatch(match.id, { ...match, events });
    return !isFollowed || events !== null;
  }

  /** @param {string} id Of a match that is no longer followed. */
  releaseMatch(id) {
    const match = this.value.matches[id];
    if (match) this.#setMatch(id, { ...match, events: null });
  }

  /** @param {string} id Of a match that can no longer be seen. */
  dropMatch(id) {
    this.#listed = this.#listed?.filter((match) => match.id !== id) ?? null;
    this.#setMatch(id, null);
  }

  /** @param {Inbox} inbox */
  takeInbox(inbox) {
    this.#listed = matchesIn(inbox);
    this.#setMatches(this.value.matches, true);
  }

  /** @param {Tournament} tournament */
  takeTournament(tournament) {
    if (!this.followedTournaments.has(tournament.id)) return;
    this.set({ tournaments: { ...this.value.tournaments, [tournament.id]: tournament } });
  }

  /** @param {string} id */
  dropTournament(id) {
    const { [id]: _dropped, ...tournaments } = this.value.tournaments;
    this.set({ tournaments });
  }

  /** @param {Remark} remark */
  takeRemark({ match_id, seat, phrase, at }) {
    const remarks = [...this.value.remarks, { match_id, seat, phrase, at }];
    this.set({ remarks: remarks.slice(-REMARKS_KEPT) });
  }

  /** @param {NewsItem} item */
  takeNewsItem(item) {
    const { news, unread } = this.value;
    if (item.id <= (news[0]?.id ?? 0)) return;
    this.set({ news: [item, ...news].slice(0, NEWS_KEPT), unread: unread + Number(!item.read) });
  }

  /**
   * @param {NewsPage} page The newest.
   * @param {NewsItem[]} known The news when it was asked for. What has come since may be later.
   */
  takeNewsPage({ results, unread }, known) {
    const lastId = Math.max(results[0]?.id ?? 0, known[0]?.id ?? 0);
    const later = this.value.news.filter(({ id }) => id > lastId);
    const news = [...later, ...results].slice(0, NEWS_KEPT);
    const parts = { news, unread: unread + later.filter(({ read }) => !read).length };
    const before = { news: this.value.news, unread: this.value.unread };
    if (JSON.stringify(parts) !== JSON.stringify(before)) this.set(parts);
  }

  /**
   * @param {string} id
   * @param {Match | null} match
   */
  #setMatch(id, match) {
    const { [id]: before, ...others } = this.value.matches;
    const isOwn = [before, match].some((one) => one && seatOf(one, this.playerId));
    this.#setMatches(match ? { ...this.value.matches, [id]: match } : others, isOwn || !match);
  }

  /**
   * @param {Record<string, Match>} all
   * @param {boolean} sortAgain
   */
  #setMatches(all, sortAgain) {
    const inbox = sortAgain ? this.#inboxWith(all) : this.value.inbox;
    const listed = new Set((inbox ? matchesIn(inbox) : []).map(({ id }) => id));
    /** @param {Match} match */
    const isWanted = (match) =>
      this.followedMatches.has(match.id) ||
      (seatOf(match, this.playerId) && (!inbox || !isOver(match) || listed.has(match.id)));
    const kept = Object.values(all).filter(isWanted);
    this.set({ inbox, matches: Object.fromEntries(kept.map((match) => [match.id, match])) });
  }

  /** @param {Record<string, Match>} matches */
  #inboxWith(matches) {
    if (!this.#listed) return null;
    const latest = new Map(this.#listed.map((match) => [match.id, match]));
    for (const match of Object.values(matches)) {
      if (match.version < (latest.get(match.id)?.version ?? 0)) continue;
      latest.set(match.id, asListed(match, this.playerId));
    }
    const inbox = sorted([...latest.values()]);
    this.#listed = matchesIn(inbox);
    return inbox;
  }
}

/**
 * Events are numbered from 1, so a whole list of them is as long as its match's version.
 * @param {NonNullable<Match["events"]>} held
 * @param {Match} match
 * @returns Null if there would be a gap.
 */
function joinedEvents(held, { events, version }) {
  const fresh = (events ?? []).filter(({ seq }) => seq > held.length);
  return held.length + fresh.length === version ? [...held, ...fresh] : null;
}
