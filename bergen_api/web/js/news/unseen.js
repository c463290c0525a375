/**
 * News that the visitor has yet to see. The service marks it read only from the oldest up, so an
 * item that is seen out of turn is noted in this browser until those before it have been seen too.
 */

/** @import { NewsItem } from "bergen-client" */
import { live } from "../api/live.js";
import { currentSession } from "../api/session.js";
import { addNotes, notesOn } from "../match-notes.js";
import { addressParts } from "../router.js";

/** @returns {NewsItem[]} Newest first. */
export function unseenNews() {
  return live.value.news.filter(isUnseen);
}

export function unseenCount() {
  const { news, unread } = live.value;
  return unread - news.filter((item) => !item.read && !isUnseen(item)).length;
}

/** Whoever is looking at a match or a tournament knows its news. */
export function markShownNewsSeen() {
  const [, idOnShow] = addressParts();
  const shown = unseenNews().filter((item) => subjectOf(item) === idOnShow);
  if (shown.length > 0 && !document.hidden) markSeen(shown[0]);
}

/** @param {NewsItem} item It stands for the earlier news of its match or tournament too. */
export function markSeen(item) {
  const { newsSeen } = notesOn(subjectOf(item));
  addNotes(subjectOf(item), { newsSeen: { ...newsSeen, [readerId()]: item.id } });
  const unread = live.value.news.filter(({ read }) => !read);
  const firstSeen = unread.findLastIndex(isUnseen) + 1;
  // If this fails, the note still holds here.
  if (firstSeen < unread.length && unread.length === live.value.unread) {
    live.markNewsRead(unread[firstSeen].id).catch(() => {});
  }
  dispatchEvent(new Event("newsseen"));
}

/** @param {NewsItem} item */
function isUnseen(item) {
  return !item.read && item.id > (notesOn(subjectOf(item)).newsSeen?.[readerId()] ?? 0);
}

function readerId() {
  return currentSession()?.id ?? "";
}

/** @param {NewsItem} item */
function subjectOf({ match_id, tournament_id }) {
  return match_id ?? tournament_id ?? "";
}
