/** The links that leave the site. Unlike the table's own addresses, they show a preview in a chat. */

import { h } from "./ui/dom.js";
import { _ } from "./words.js";

/**
 * @param {string} id
 * @param {number} [seq] For the position before that step of the replay.
 */
export function matchLink(id, seq) {
  return linkTo(seq ? `m/${id}/${seq}` : `m/${id}`);
}

/** @param {string} username */
export function profileLink(username) {
  // Chats take a final full stop for the end of the sentence.
  return linkTo(`p/${encodeURIComponent(username).replace(/\.$/, "%2E")}`);
}

/** @param {string} id */
export function tournamentLink(id) {
  return linkTo(`t/${id}`);
}

/** @param {string} id */
export function clubLink(id) {
  return linkTo(`c/${id}`);
}

/**
 * Its secret stands after the `#`, so that no server's log and no preview has it.
 * @param {string} id
 * @param {string} invite
 */
export function invitationLink(id, invite) {
  return linkTo(`#/club/${id}/join/${invite}`);
}

/**
 * @param {string} id
 * @param {number} [seq] For a replay that opens before that step.
 */
export function embedCode(id, seq) {
  const src = linkTo(seq ? `embed/${id}?seq=${seq}` : `embed/${id}`);
  const frame = h("iframe", { src, title: _("A match of Bergen"), width: "100%", height: 520 });
  return frame.outerHTML;
}

/** @param {string} path */
function linkTo(path) {
  return new URL(`/${path}`, location.href).href;
}
