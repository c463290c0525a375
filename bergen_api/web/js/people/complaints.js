/** Blocking and reporting a player, from their profile. */

/** @import { ListedMatch, Player, ReportReason } from "bergen-client" */
import { api } from "../api/client.js";
import { actionButton, actionForm, confirmed, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { day, listed } from "../ui/format.js";
import { seatName } from "../ui/names.js";
import { notify } from "../ui/notices.js";

const BLOCK_EFFECT =
  "They can no longer invite you, join your table or be paired with you. " +
  "Their invitations are declined.";

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export async function blockButton({ id, username }, signal) {
  let blocked = await isBlocked(id, signal);
  const label = () => (blocked ? "Unblock" : "Block");
  const button = actionButton(label(), async () => {
    if (!blocked && !(await confirmed(`Block ${username}?`, "Block", "Not now", BLOCK_EFFECT))) {
      return;
    }
    await (blocked ? api.unblockPlayer : api.blockPlayer)({ username }, { signal });
    blocked = !blocked;
    button.textContent = label();
  });
  return button;
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function reportButton(player, signal) {
  return actionButton("Report", async () => {
    const wanted = { player: "me", opponent_id: player.id, limit: 10 };
    const shared = await api.listMatches(wanted, { signal });
    showReportForm(player, shared.results, signal);
  });
}

/**
 * @param {string} playerId
 * @param {AbortSignal} signal
 */
async function isBlocked(playerId, signal) {
  for await (const { id } of api.each(api.listBlocks({ limit: 100 }, { signal }), { signal })) {
    if (id === playerId) return true;
  }
  return false;
}

/**
 * @param {Player} player
 * @param {ListedMatch[]} shared
 * @param {AbortSignal} signal
 */
function showReportForm({ username }, shared, signal) {
  const reason = select([
    ["cheating", "Cheating"],
    ["stalling", "Stalling"],
    ["name", "An offensive name"],
    ["other", "Something else"],
  ]);
  const match = select([["", "No match in particular"], ...shared.map(matchChoice)]);
  const text = h("textarea", { name: "text", rows: 4, maxlength: 2000 });

  async function submit() {
    const body = {
      username,
      reason: /** @type {ReportReason} */ (reason.value),
      match_id: match.value || null,
      text: text.value,
    };
    await api.reportPlayer(body, { signal });
    dialog.close();
    notify("Thank you. An operator will look at your report.");
  }

  const title = `Report ${username}`;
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
    h("p", { class: "quiet" }, "Only operators see a report. The player is not told of it."),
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
