/** The form that makes a tournament, or changes one. */

/** @import { Club, NewTournamentRequest, Tournament } from "bergen-client" */
import { api } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { CLOCK_SECONDS, presetSelect } from "../home/house-rules.js";
import { navigate, showPage } from "../router.js";
import { actionForm, descriptionBox, field, select, tick, tickField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { duration } from "../ui/format.js";
import { LEVEL_NAMES } from "../ui/names.js";
import { _, LOCALE } from "../words.js";
import { addressOfTournament, FORMAT_NAMES, SCORING_NOTES } from "./words.js";

const BREAK_SECONDS = [10, 30, 120, 600, 86_400, 604_800];

/**
 * @param {AbortSignal} signal
 * @param {Club} [club] Whose it is to be.
 */
export function newTournamentForm(signal, club) {
  const { about, start, play, more, chosen } = termFields(undefined, club?.open === false);
  const playing = tick(true);

  async function create() {
    const tournament = await api.createTournament({ ...chosen(), club: club?.id }, { signal });
    // The tournament exists whether or not this works, and its page offers to join.
    if (playing.checked)
      await api.joinTournament({ tournament_id: tournament.id }, { signal }).catch(() => {});
    navigate(addressOfTournament(tournament));
  }

  const folded = h("summary", {}, _("Start, clock, rounds and who may enter"));
  return actionForm(
    _("Create tournament"),
    create,
    about,
    play,
    tickField(_("I am playing too"), playing),
    h("details", {}, folded, start, more),
  );
}

/**
 * It sends only what was changed, so terms that it cannot show stay as they are.
 * @param {Tournament} tournament
 * @param {AbortSignal} signal
 */
export function changeTournamentForm(tournament, signal) {
  const { about, start, play, more, chosen } = termFields(tournament, false);
  const before = new Map(Object.entries(chosen()));

  async function save() {
    const changes = Object.entries(chosen()).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
    );
    const terms = Object.fromEntries(changes);
    await api.updateTournament({ tournament_id: tournament.id, ...terms }, { signal });
    await showPage();
  }

  const isWaiting = tournament.status === "waiting";
  return actionForm(_("Save changes"), save, about, start, isWaiting && play, isWaiting && more);
}

/**
 * @param {Tournament | undefined} now
 * @param {boolean} isPrivate
 */
function termFields(now, isPrivate) {
  const value = now?.name ?? "";
  const name = h("input", { name: "name", value, required: true, maxlength: 100, dir: "auto" });
  const description = descriptionBox(now?.description ?? "");
  const format = select(Object.entries(FORMAT_NAMES), now?.format);
  const scoring = select(Object.entries({ wins: _("Wins"), earned: _("Earned") }), now?.scoring);
  const clock = durationSelect(CLOCK_SECONDS, now?.turn_seconds ?? 60);
  const startsAt = h("input", {
    name: "starts_at",
    type: "datetime-local",
    value: now?.starts_at ? localTime(now.starts_at) : "",
    disabled: now !== undefined && now.status !== "waiting",
  });
  const weekly = tick(Boolean(now?.repeat));
  const rounds = h("input", { name: "rounds", type: "number", min: 1, placeholder: _("Enough") });
  rounds.value = `${now?.rounds ?? ""}`;
  const preset = presetSelect();
  preset.value = now?.rules.preset ?? preset.value;
  const pause = durationSelect(BREAK_SECONDS, now?.break_seconds ?? 30);
  const [listed, rated, bots] = [now?.visibility !== "unlisted", now?.rated, now?.bots].map(tick);
  const levels = ruleBook().levels.map(({ level }) => ({
    level,
    box: tick(now?.cpus.includes(level)),
  }));
  const scoringNote = h("p", { class: "quiet" });

  function showChoices() {
    rounds.disabled = format.value !== "swiss";
    rated.disabled = !listed.checked || isPrivate;
    weekly.disabled = !startsAt.value;
    for (const box of [rated, weekly]) box.checked &&= !box.disabled;
    fill(scoringNote, scoring.value === "earned" ? SCORING_NOTES.earned : SCORING_NOTES.wins);
  }

  const chosen = () =>
    /** @type {NewTournamentRequest} */ ({
      name: name.value,
      description: description.value,
      format: format.value,
      rounds: rounds.disabled ? null : Number(rounds.value) || null,
      scoring: scoring.value,
      rules: { preset: preset.value },
      turn_seconds: Number(clock.value),
      break_seconds: Number(pause.value),
      starts_at: startsAt.value ? new Date(startsAt.value).toISOString() : null,
      repeat: weekly.checked ? "weekly" : null,
      time_zone: weekly.checked ? Intl.DateTimeFormat().resolvedOptions().timeZone : now?.time_zone,
      visibility: listed.checked ? "public" : "unlisted",
      rated: rated.checked,
      cpus: levels.filter(({ box }) => box.checked).map(({ level }) => level),
      bots: bots.checked,
    });

  const group = { class: "group", onchange: showChoices };
  showChoices();
  return {
    chosen,
    about: h("div", group, field(_("Name"), name), field(_("Description"), description)),
    start: h(
      "div",
      group,
      field(_("Starts by itself at (or else when you say)"), startsAt),
      tickField(_("Every week, at this time"), weekly),
    ),
    play: h(
      "div",
      group,
      h("div", { class: "fields" }, field(_("Format"), format), field(_("Scored by"), scoring)),
      scoringNote,
    ),
    more: h(
      "div",
      group,
      h(
        "div",
        { class: "fields" },
        field(_("Time for each move"), clock),
        field(_("Between rounds"), pause),
        field(_("Rounds"), rounds),
        field(_("Rules"), preset),
      ),
      !isPrivate &&
        tickField(
          now?.club_id ? _("Listed, if the club is open") : _("Listed, for anyone to find"),
          listed,
        ),
      !isPrivate && tickField(_("Rated, if listed (no guests)"), rated),
      tickField(_("Bots may enter"), bots),
      levels.map(({ level, box }) =>
        tickField(
          _("Enter the computer ({level})", {
            level: LEVEL_NAMES[level].toLocaleLowerCase(LOCALE),
          }),
          box,
        ),
      ),
    ),
  };
}

/** @param {string} time As a `datetime-local` field takes it. */
function localTime(time) {
  const moment = new Date(time);
  return new Date(+moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/**
 * @param {number[]} choices In seconds.
 * @param {number} chosen
 */
function durationSelect(choices, chosen) {
  return select(
    [...new Set([...choices, chosen])].map((seconds) => [`${seconds}`, duration(seconds)]),
    `${chosen}`,
  );
}
