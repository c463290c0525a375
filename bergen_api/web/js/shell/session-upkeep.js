/** Catches up with what was done to the account elsewhere: a new name, a ban or its deletion. */

import { api, BEYOND_THE_PAGE } from "../api/client.js";
import { onLive } from "../api/live.js";
import {
  currentSession,
  explainLostSession,
  lostSession,
  onSessionChange,
  refreshSession,
} from "../api/session.js";
import { onAddressChange } from "../router.js";

const LEAST_PAUSE_MS = 60_000;
let askedAt = 0;

export function keepSessionCurrent() {
  onAddressChange(() => Date.now() - askedAt > LEAST_PAUSE_MS && askForName());
  document.addEventListener("visibilitychange", () => document.hidden || askForName());
  onLive(
    ({ connection }) => connection === "offline",
    (isAway) => isAway || askForName(),
    BEYOND_THE_PAGE,
  );
  onSessionChange(askWhyLost);
  // At each visit too, since a ban may have been lifted.
  askWhyLost();
}

/** Whatever else the visitor does will tell them of a failure. */
function askForName() {
  askedAt = Date.now();
  if (currentSession()) api.getMe({}, { retryFor: 0 }).then(refreshSession, () => {});
}

async function askWhyLost() {
  const lost = lostSession();
  if (!lost) return;
  const found = await api.listPlayers({ ids: [lost.id] }, { token: null }).catch(() => null);
  if (!found) explainLostSession(lost.cause ?? "revoked");
  else if (found.results.length === 0) explainLostSession("deleted");
  else explainLostSession(found.results[0].banned ? "banned" : "revoked");
}
