/** A tournament against the computer's levels, in one click. */

/** @import { NewTournamentRequest } from "bergen-client" */
import { api } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { navigate } from "../router.js";
import { actionButton } from "../ui/controls.js";
import { _ } from "../words.js";
import { addressOfTournament } from "./words.js";

/** @param {AbortSignal} signal */
export function soloTournamentButton(signal) {
  async function begin() {
    /** @type {NewTournamentRequest} */
    const terms = {
      name: _("Against the computer"),
      format: "round_robin",
      scoring: "earned",
      rules: { preset: "short" },
      turn_seconds: 600,
      break_seconds: 10,
      visibility: "unlisted",
      cpus: ruleBook().levels.map(({ level }) => level),
    };
    const tournament = await api.createTournament(terms, { signal });
    await api.joinTournament({ tournament_id: tournament.id }, { signal });
    await api.startTournament({ tournament_id: tournament.id }, { signal });
    navigate(addressOfTournament(tournament));
  }
  return actionButton(_("Take on every level"), begin, "primary");
}
