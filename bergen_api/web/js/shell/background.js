/** What goes on behind every page. The first page is drawn without waiting for it. */

import { api } from "../api/client.js";
import { startServiceWorker } from "../push/subscription.js";
import { startUsher } from "../tournaments/usher.js";
import { showReconnecting } from "../ui/notices.js";
import { startBell } from "./bell.js";
import { showLanguageChoice } from "./language.js";
import { startReminderBar } from "./reminder-bar.js";
import { keepSessionCurrent } from "./session-upkeep.js";
import { watchWaitingTables } from "./waiting-tables.js";

/** By then the first page has what it needs. */
const TABLE_FETCH_MS = 1000;

export function startBackground() {
  api.onReconnecting(showReconnecting);
  keepSessionCurrent();
  showLanguageChoice();
  startBell();
  startReminderBar();
  startUsher();
  watchWaitingTables();
  startServiceWorker();
  // So that no clock runs while it is fetched. If this fails, opening a match mends that.
  setTimeout(() => import("../pages/match.js").catch(() => {}), TABLE_FETCH_MS);
}
