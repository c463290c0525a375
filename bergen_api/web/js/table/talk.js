/** Table talk: a menu of phrases, and each remark for a moment by its seat. */

/** @import { Match, Phrase } from "bergen-client" */
/** @import { SeatCards } from "../board/seat-cards.js" */
import { api } from "../api/client.js";
import { live, onLive } from "../api/live.js";
import { load, save } from "../storage.js";
import { iconButton, tickField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { seatName } from "../ui/names.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";

const BUBBLE = "M5 5h14v10h-8l-4 4v-4h-2z";

/** @type {Record<Phrase, string>} */
const PHRASES = {
  hello: _("Hello!"),
  good_luck: _("Good luck!"),
  nice_move: _("Nice move!"),
  oops: _("Oops!"),
  thinking: _("Let me think…"),
  good_game: _("Good game!"),
  thanks: _("Thanks!"),
  one_more: _("One more?"),
};

/**
 * @param {Match} match One at which the visitor sits.
 * @param {SeatCards} seats
 * @param {AbortSignal} signal
 */
export function tableTalk(match, seats, signal) {
  const spoken = h("span", { class: "unseen", "aria-live": "polite" });
  let heard = live.value.remarks;

  /** @param {typeof heard} remarks */
  function show(remarks) {
    for (const { match_id, seat, phrase } of remarks.filter((one) => !heard.includes(one))) {
      const isMuted = load("remarksMuted") === true && seat !== match.you?.seat;
      if (match_id !== match.id || isMuted || !PHRASES[phrase]) continue;
      seats.showRemark(seat, PHRASES[phrase]);
      fill(
        spoken,
        _("{name} says: {phrase}", { name: seatName(match, seat), phrase: PHRASES[phrase] }),
      );
    }
    heard = remarks;
  }

  /** @param {Phrase} phrase */
  function say(phrase) {
    menu.hidePopover();
    api.makeRemark({ match_id: match.id, phrase }, { signal, retryFor: 5000 }).catch(report);
  }

  const mute = h("input", {
    type: "checkbox",
    checked: load("remarksMuted") === true,
    onchange: () => save("remarksMuted", mute.checked),
  });
  const phrases = Object.entries(PHRASES).map(([phrase, words]) =>
    h("button", { type: "button", onclick: () => say(/** @type {Phrase} */ (phrase)) }, words),
  );
  const menu = h(
    "div",
    { class: "phrases", popover: true, role: "group", "aria-label": _("Table talk") },
    phrases,
    tickField(_("Mute other people's remarks"), mute),
  );
  const opener = iconButton(_("Say something"), BUBBLE, () => {});
  opener.popoverTargetElement = menu;
  onLive(({ remarks }) => remarks, show, signal);
  return h("span", { class: "talk" }, opener, menu, spoken);
}
