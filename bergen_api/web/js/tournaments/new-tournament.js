/** The two ways to make a tournament: a short form, and one click against the computer. */

/** @import { NewTournamentRequest } from "bergen-client" */
import { api } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { CLOCK_SECONDS, presetSelect } from "../home/house-rules.js";
import { navigate } from "../router.js";
import { actionButton, actionForm, field, select, tickField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { duration } from "../ui/format.js";
import { addressOfTournament, FORMAT_NAMES, SCORING_NOTES } from "./words.js";

const BREAK_SECONDS = [10, 30, 120, 600, 86_400, 604_800];

/** @param {AbortSignal} signal */
export function soloTournamentButton(signal) {
  async function begin() {
    /** @type {NewTournamentRequest} */
    const terms = {
      name: "Against the computer",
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
  return actionButton("Take on every level", begin, "primary");
}

/** @param {AbortSignal} signal */
export function newTournamentForm(signal) {
  const name = h("input", { name: "name", required: true, maxlength: 100, dir: "auto" });
  const format = select(Object.entries(FORMAT_NAMES));
  const scoring = select([
    ["wins", "Wins"],
    ["earned", "Earned"],
  ]);
  const clock = durationSelect(CLOCK_SECONDS, 60);
  const startsAt = h("input", { name: "starts_at", type: "datetime-local" });
  const rounds = h("input", { name: "rounds", type: "number", min: 1, placeholder: "Enough" });
  const preset = presetSelect();
  const pause = durationSelect(BREAK_SECONDS, 30);
  const [playing, listed, rated, bots] = [true, true, false, false].map(tick);
  const levels = ruleBook().levels.map(({ level }) => ({ level, box: tick(false) }));
  const scoringNote = h("p", { class: "quiet" });

  function showChoices() {
    rounds.disabled = format.value !== "swiss";
    rated.disabled = !listed.checked;
    if (rated.disabled) rated.checked = false;
    fill(scoringNote, scoring.value === "earned" ? SCORING_NOTES.earned : SCORING_NOTES.wins);
  }

  async function create() {
    const terms = /** @type {NewTournamentRequest} */ ({
      name: name.value,
      format: format.value,
      rounds: rounds.disabled ? null : Number(rounds.value) || null,
      scoring: scoring.value,
      rules: { preset: preset.value },
      turn_seconds: Number(clock.value),
      break_seconds: Number(pause.value),
      starts_at: startsAt.value ? new Date(startsAt.value).toISOString() : null,
      visibility: listed.checked ? "public" : "unlisted",
      rated: rated.checked,
      cpus: levels.filter(({ box }) => box.checked).map(({ level }) => level),
      bots: bots.checked,
    });
    const tournament = await api.createTournament(terms, { signal });
    // The tournament exists whether or not this works, and its page offers to join.
    if (playing.checked)
      await api.joinTournament({ tournament_id: tournament.id }, { signal }).catch(() => {});
    navigate(addressOfTournament(tournament));
  }

  const form = actionForm(
    "Create tournament",
    create,
    field("Name", name),
    h("div", { class: "fields" }, field("Format", format), field("Scored by", scoring)),
    scoringNote,
    tickField("I am playing too", playing),
    h(
      "details",
      {},
      h("summary", {}, "Start, clock, rounds and who may enter"),
      field("Starts by itself at (or else when you say)", startsAt),
      h(
        "div",
        { class: "fields" },
        field("Time for each move", clock),
        field("Between rounds", pause),
        field("Rounds", rounds),
        field("Rules", preset),
      ),
      tickField("Listed, for anyone to find", listed),
      tickField("Rated, if listed (no guests)", rated),
      tickField("Bots may enter", bots),
      levels.map(({ level, box }) => tickField(`Enter the computer (${level})`, box)),
    ),
  );
  form.addEventListener("change", showChoices);
  showChoices();
  return form;
}

/**
 * @param {number[]} choices In seconds.
 * @param {number} chosen
 */
function durationSelect(choices, chosen) {
  return select(
    choices.map((seconds) => [`${seconds}`, duration(seconds)]),
    `${chosen}`,
  );
}

/** @param {boolean} checked */
function tick(checked) {
  return h("input", { type: "checkbox", checked });
}
