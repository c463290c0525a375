/** Shows what is pushed. It handles no request and keeps no copy, so no page can be stale. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Record<string, string>} For the types that `js/push/subscription.js` asks for. */
const TITLES = {
  invited: "You are invited to a match",
  your_turn: "It is your turn",
  time_low: "Your time is running out",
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

/** @param {{type: string, data: {match_id: string, deadline: string | null}}} news */
function show({ type, data }) {
  const options = {
    body: data.deadline ? `You have until ${dayAndTime(data.deadline)}.` : "Go to the table.",
    icon: "icons/192.png",
    // Later news of a match takes the place of earlier, and still makes a sound.
    tag: data.match_id,
    renotify: true,
  };
  return worker.registration.showNotification(TITLES[type] ?? "News of your match", options);
}

/** @param {string} time */
function dayAndTime(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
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
