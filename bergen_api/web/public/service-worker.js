/** Shows what is pushed. It handles no request and keeps no page, so none can be stale. */

// Django's catalogue, in the visitor's language.
importScripts("words.js");

/** @type {(text: string) => string} */
const _ = Reflect.get(self, "django").gettext;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Record<string, string>} For the types that `js/push/subscription.js` asks for. */
const TITLES = {
  invited: _("You are invited to a match"),
  your_turn: _("It is your turn"),
  time_low: _("Your time is running out"),
};

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.tag));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(navigator.locks.request("push", resubscribe));
});

/** The browser has replaced or ended its subscription. If this fails, the next visit mends it. */
async function resubscribe() {
  // Left by `js/push/subscription.js`, for as long as the player wishes to be told.
  const brief = await caches.match("push-brief", { cacheName: "push" });
  if (!brief) return;
  const { token, types } = await brief.json();
  const { pushManager } = worker.registration;
  const applicationServerKey = (await call(token, "GET", "rules/")).features.web_push_key;
  const own =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  const { results: earlier } = await call(token, "GET", "me/subscriptions/");
  await call(token, "POST", "me/subscriptions/", { ...own.toJSON(), kind: "web_push", types });
  for (const { id, kind, url } of earlier) {
    if (kind === "web_push" && url !== own.endpoint) {
      await call(token, "DELETE", `me/subscriptions/${id}/`);
    }
  }
}

/**
 * @param {string} token
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function call(token, method, path, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(`api/v1/${path}`, {
    method,
    headers,
    body: body && JSON.stringify(body),
    // The pages wait for the lock that this holds.
    signal: AbortSignal.timeout(15_000),
  });
  if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}`);
  return response.status === 204 ? null : response.json();
}

/** @param {{type: string, data: {match_id: string, deadline: string | null, opponents?: string[]}}} news */
function show({ type, data }) {
  const { opponents = [], deadline } = data;
  const sentences = [
    opponents.length > 0 && _("Against {names}.").replace("{names}", () => opponents.join(", ")),
    deadline
      ? _("You have until {time}.").replace("{time}", dayAndTime(deadline))
      : _("Go to the table."),
  ];
  const options = {
    body: sentences.filter(Boolean).join(" "),
    icon: "icons/192.png",
    // Later news of a match takes the place of earlier, and still makes a sound.
    tag: data.match_id,
    renotify: true,
  };
  return worker.registration.showNotification(TITLES[type] ?? _("News of your match"), options);
}

/** @param {string} time */
function dayAndTime(time) {
  // Translators: the code of this catalogue's language, by which dates are written.
  const language = _("en");
  const locale = navigator.languages.find((one) => one.startsWith(`${language}-`)) ?? language;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} id */
async function openMatch(id) {
  const address = `${worker.registration.scope}#/match/${id}`;
  const windows = await worker.clients.matchAll({ type: "window" });
  // Not one of the docs or the admin, where the visitor may have work under way.
  const tables = windows.filter(({ url }) => url.split("#")[0] === worker.registration.scope);
  const table = tables.find(({ url }) => url === address) ?? (await tables[0]?.navigate(address));
  return table ? table.focus() : worker.clients.openWindow(address);
}
