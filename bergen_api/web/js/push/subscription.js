/** This browser's Web Push subscription, which lasts as long as its player wishes it. */

/** @import { NotificationType, SubscribeRequest } from "bergen-client" */
import { api } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { currentSession, onSessionChange } from "../api/session.js";
import { load, save } from "../storage.js";
import { Refusal } from "../ui/notices.js";
import { _ } from "../words.js";

/**
 * Only what calls for an answer. The rest would also ring while the player sits at the table.
 * @type {NotificationType[]}
 */
const TYPES = ["invited", "your_turn", "time_low"];

/** Browsers offer neither part over plain http, and an iPhone only once the table is installed. */
export const CAN_PUSH = "serviceWorker" in navigator && "PushManager" in window;

export function startServiceWorker() {
  // A private window may refuse. That is said if the visitor asks to be told, and not before.
  navigator.serviceWorker
    ?.register("service-worker.js")
    // It must hear at once of a new language, which changes the words that it imports.
    .then((registration) => (isPushOn() ? registration.update() : null))
    .catch(() => {});
  const renew = () => renewPush().catch(() => {});
  onSessionChange(renew);
  renew();
}

export function isPushOn() {
  const session = currentSession();
  const isWished = session !== null && load("pushFor") === session.id;
  return isWished && CAN_PUSH && Notification.permission === "granted";
}

export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Refusal(
      _("This browser blocks notifications from this site. Allow them in its settings."),
    );
  }
  await inTurn(async () => {
    await subscribe();
    save("pushFor", currentSession()?.id);
    await briefWorker();
  });
}

export async function turnPushOff() {
  await inTurn(async () => {
    await unsubscribe();
    save("pushFor", null);
    await briefWorker();
  });
}

/** A subscription ends with its token, and a browser may replace its own at any time. */
async function renewPush() {
  await inTurn(async () => {
    await briefWorker();
    if (!isPushOn()) return;
    const own = await browsersOwn();
    if (!(await known()).some(({ url }) => url === own?.endpoint)) await subscribe();
  });
}

/** The service worker renews while no page is open, and cannot read the page's storage. */
async function briefWorker() {
  if (!isPushOn()) {
    await caches.delete("push");
    return;
  }
  const brief = JSON.stringify({ token: currentSession()?.token, types: TYPES });
  await (await caches.open("push")).put("push-brief", new Response(brief));
}

async function subscribe() {
  // An earlier one may be another player's, or be tied to a key that the service has lost.
  await unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = ruleBook().features.web_push_key;
  const own = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw new Refusal(_("This browser cannot reach its push service, or has none."));
    });
  const address = /** @type {SubscribeRequest} */ (own.toJSON());
  await api.subscribe({ ...address, kind: "web_push", types: TYPES });
}

async function unsubscribe() {
  for (const { id } of await known()) {
    await api.unsubscribe({ subscription_id: id });
  }
  await (await browsersOwn())?.unsubscribe();
}

async function browsersOwn() {
  const { pushManager } = await navigator.serviceWorker.register("service-worker.js");
  return pushManager.getSubscription();
}

async function known() {
  const { results } = await api.listSubscriptions();
  return results.filter(({ kind }) => kind === "web_push");
}

/**
 * All tabs and the service worker share the one subscription, and tabs hear of a new session at once.
 * @param {() => Promise<void>} change
 */
function inTurn(change) {
  return navigator.locks.request("push", change);
}
