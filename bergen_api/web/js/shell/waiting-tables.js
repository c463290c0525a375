/** Queues again when the visitor's quick table is called off, whichever page they are on. */

import { onAgenda } from "../api/agenda.js";
/** @import { ListedMatch } from "bergen-client" */
import { BEYOND_THE_PAGE } from "../api/client.js";
import { sitDown } from "../api/seating.js";
import { addNotes, notesOn } from "../match-notes.js";
import { addressOf, replaceAddress, showPage } from "../router.js";
import { cancellationSentence } from "../ui/narration.js";
import { notify, report } from "../ui/notices.js";
import { _ } from "../words.js";

export function watchWaitingTables() {
  let wasWaiting = new Set();
  onAgenda(({ waiting, cancelled }) => {
    for (const match of cancelled) {
      const byAnother = match.result?.cancelled_by !== match.your_seat;
      if (wasWaiting.has(match.id) && byAnother) respond(match).catch(report);
    }
    wasWaiting = new Set(waiting.map(({ id }) => id));
  }, BEYOND_THE_PAGE);
}

/** @param {ListedMatch} match */
async function respond(match) {
  const { quick } = notesOn(match.id);
  const isOnShow = () => location.hash === addressOf("match", match.id);
  // A quick table ends when whoever opened it leaves, which is no wish of the others.
  if (!quick || (match.result?.cancelled_by ?? null) === null) return;
  // Another tab must not queue a second time.
  addNotes(match.id, { quick: null });
  const next = await sitDown("quickMatch", BEYOND_THE_PAGE, quick);
  if (isOnShow()) {
    replaceAddress(addressOf("match", next));
    await showPage();
  }
  notify([cancellationSentence(match), _("You are in the queue again.")].join(" "));
}
