/** Blocking a player, and reporting a player or a club. */

/** @import { Club, ListedMatch, Player, ReportReason } from "bergen-client" */
import { api } from "../api/client.js";
import { actionButton, actionForm, confirmed, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { day, listed } from "../ui/format.js";
import { seatName } from "../ui/names.js";
import { notify } from "../ui/notices.js";

/** @typedef {[ReportReason, string][]} Reasons */

const BLOCK_EFFECT =
  "Neither of you can invite or follow the other, and open invitations end. They cannot join " +
  "your table, and you will not see their remarks. A tournament may still pair you.";

/**
 * @param {Player} player
 * @param {() => void} showAgain
 * @param {AbortSignal} signal
 */
export function blockButton({ username, blocked }, showAgain, signal) {
  return actionButton(blocked ? "Unblock" : "Block", async () => {
    if (!blocked && !(await confirmed(`Block ${username}?`, "Block", "Not now", BLOCK_EFFECT))) {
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
  return actionButton("Report", async () => {
    const wanted = { player: "me", opponent_id: player.id, limit: 10 };
    const shared = await api.listMatches(wanted, { signal });
    const reasons = /** @type {Reasons} */ ([
      ["cheating", "Cheating"],
      ["stalling", "Stalling"],
      ["name", "An offensive name"],
    ]);
    showReportForm(player.username, { username: player.username }, reasons, shared.results, signal);
  });
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export function reportClubButton({ id, name }, signal) {
  return actionButton("Report", () =>
    showReportForm(
      name,
      { club_id: id },
      [["name", "An offensive name or description"]],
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
  const reason = select([...reasons, ["other", "Something else"]]);
  const match = select([["", "No match in particular"], ...shared.map(matchChoice)]);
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
    notify("Thank you. An operator will look at your report.");
  }

  const title = `Report ${name}`;
  const form = actionForm(
    "Send report",
    submit,
    field("Reason", reason),
    shared.length > 0 && field("Match", match),
    field("What happened (optional)", text),
  );
  const cancel = h("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  form.append(h("div", { class: "buttons" }, form.lastElementChild, cancel));
  const dialog = h(
    "dialog",
    { class: "card report", "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    h("p", { class: "quiet" }, "Only operators see a report. Nobody else is told of it."),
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
  const players = listed(match.seats.map(({ seat, score }) => `${seatName(match, seat)} ${score}`));
  return [match.id, `${day(match.created_at)}: ${players}`];
}
