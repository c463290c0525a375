/** The button that asks for notifications, or stops them. */

/** @import { Match } from "bergen-client" */
import { actionButton } from "../ui/controls.js";
import { hasSeveralPeople } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { CAN_PUSH, isPushOn, turnPushOff, turnPushOn } from "./subscription.js";

export function pushButton() {
  const label = () => (isPushOn() ? "Stop telling me" : "Tell me when it is my turn");
  const button = actionButton(label(), async () => {
    await (isPushOn() ? turnPushOff() : turnPushOn());
    button.textContent = label();
    notify(`This device will ${isPushOn() ? "" : "no longer "}tell you when it is your turn.`);
  });
  return button;
}

/**
 * The button, for a player who may have to wait for other people and has not yet asked.
 * @param {Match} match
 */
export function pushOffer(match) {
  const isUnfinished = match.status === "waiting" || match.status === "active";
  const mayWait = match.you !== null && hasSeveralPeople(match) && isUnfinished;
  return mayWait && CAN_PUSH && !isPushOn() && pushButton();
}
