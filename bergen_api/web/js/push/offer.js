/** The button that asks for notifications, or stops them. */

/** @import { Match } from "bergen-client" */
import { actionButton } from "../ui/controls.js";
import { hasSeveralPeople } from "../ui/names.js";
import { notify } from "../ui/notices.js";
import { _ } from "../words.js";
import { CAN_PUSH, isPushOn, turnPushOff, turnPushOn } from "./subscription.js";

export function pushButton() {
  const label = () => (isPushOn() ? _("Stop telling me") : _("Tell me when it is my turn"));
  const button = actionButton(label(), async () => {
    await (isPushOn() ? turnPushOff() : turnPushOn());
    button.textContent = label();
    notify(
      isPushOn()
        ? _("This device will tell you when it is your turn.")
        : _("This device will no longer tell you when it is your turn."),
    );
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
