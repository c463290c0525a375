/** Blocking a player, and reporting a player or a club. */

/** @import { Club, ListedMatch, Player, ReportReason } from "bergen-client" */
import { api } from "../api/client.js";
import { actionButton, actionForm, confirmed, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { briefDayAndTime } from "../ui/format.js";
import { matchTerms } from "../ui/names.js";
import { forfeitSentence } from "../ui/narration.js";
import { notify } from "../ui/notices.js";
import { _, pgettext } from "../words.js";

/** @typedef {[ReportReason, string][]} Reasons */

const BLOCK_EFFECT = _(
  "Neither of you can invite or follow the other, and open invitations end. They cannot join your table, and you will not see their remarks. A tournament may still pair you.",
);

/**
 * @param {Player} player
 * @param {() => void} showAgain
 * @param {AbortSignal} signal
 */
export function blockButton({ username, blocked }, showAgain, signal) {
  return actionButton(blocked ? _("Unblock") : _("Block"), async () => {
    if (
      !blocked &&
      !(await confirmed(
        _("Block {name}?", { name: username }),
        _("Block"),
        _("Not now"),
        BLOCK_EFFECT,
      ))
    ) {
      return;
    }
    await (blocked ? api.unblockPlayer : api.blockPlayer)({ username }, { signal });
    showAgain();
  });
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function reportButton(player, signal) {
  return actionButton(_("Report"), async () => {
    const wanted = { player: "me", opponent_id: player.id, limit: 10 };
    const shared = await api.listMatches(wanted, { signal });
    const reasons = /** @type {Reasons} */ ([
      ["cheating", _("Cheating")],
      ["stalling", _("Stalling")],
      ["name", _("An offensive name")],
    ]);
    showReportForm(player.username, { username: player.username }, reasons, shared.results, signal);
  });
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export function reportClubButton({ id, name }, signal) {
  return actionButton(_("Report"), () =>
    showReportForm(
      name,
      { club_id: id },
      [["name", _("An offensive name or description")]],
      [],
      signal,
    ),
  );
}

/**
 * @param {string} name
 * @param {{username: string} | {club_id: string}} subject
 * @param {Reasons} reasons
 * @param {ListedMatch[]} shared
 * @param {AbortSignal} signal
 */
function showReportForm(name, subject, reasons, shared, signal) {
  const reason = select([...reasons, ["other", _("Something else")]]);
  const match = select([
    ["", _("No match in particular")],
    ...shared.map(matchChoice).map(numbered),
  ]);
  const text = h("textarea", { name: "text", rows: 4, maxlength: 2000 });

  async function submit() {
    const body = {
      ...subject,
      reason: /** @type {ReportReason} */ (reason.value),
      match_id: match.value || null,
      text: text.value,
    };
    await api.reportPlayer(body, { signal });
    dialog.close();
    notify(_("Thank you. An operator will look at your report."));
  }

  const title = _("Report {name}", { name });
  const form = actionForm(
    _("Send report"),
    submit,
    field(_("Reason"), reason),
    shared.length > 0 && field(_("Match"), match),
    field(_("What happened (optional)"), text),
  );
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, _("Cancel"));
  form.append(h("div", { class: "buttons" }, form.lastElementChild, cancel));
  const dialog = h(
    "dialog",
    { class: "card report", "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    h("p", { class: "quiet" }, _("Only operators see a report. Nobody else is told of it.")),
    form,
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {ListedMatch} match
 * @returns {[string, string]}
 */
function matchChoice(match) {
  const scores = match.seats.map(({ score }) => score).join("–");
  const forfeit = match.seats.find((seat) => seat.forfeit);
  const ending =
    forfeit?.forfeit &&
    forfeitSentence(match, { seat: forfeit.seat, reason: forfeit.forfeit }, false);
  const parts = [
    briefDayAndTime(match.created_at),
    match.status === "cancelled" ? pgettext("match", "Cancelled") : scores,
    match.status === "active" && _("Being played"),
    ending,
    matchTerms(match),
  ];
  return [match.id, parts.filter(Boolean).join(" · ")];
}

/**
 * Two may have begun in the same minute, and ended alike.
 * @param {[string, string]} choice
 * @param {number} index
 * @returns {[string, string]}
 */
function numbered([id, label], index) {
  return [id, `${index + 1}. ${label}`];
}
