/** Nothing announces a change to other people's tables, so they are read again now and then. */

import { pause } from "../api/client.js";
import { report } from "./notices.js";

const REFRESH_MS = 5000;

/**
 * @param {() => Promise<void>} refresh Called now, and then while the page is in view.
 * @param {AbortSignal} signal
 */
export function keepFresh(refresh, signal) {
  async function repeat() {
    while (true) {
      await refresh().catch(report);
      do await pause(REFRESH_MS, signal);
      while (document.hidden);
    }
  }
  repeat().catch(report);
}
