/** The form that sets up a match: opponents, rules and clock. */

/** @import { Club } from "bergen-client" */
import { ruleBook } from "../api/rule-book.js";
import { takeSeat } from "../api/seating.js";
import { actionForm, field, select, tick, tickField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { duration } from "../ui/format.js";
import { LEVEL_NAMES } from "../ui/names.js";
import { _, LOCALE } from "../words.js";
import { CLOCK_SECONDS, houseRules, presetSelect, seatCountSelect } from "./house-rules.js";

/** A table waits as long as a move may take, but never less than this. */
const SHORTEST_WAIT_SECONDS = 120;

/**
 * @param {AbortSignal} signal
 * @param {string} invitee A username to start with, or nothing.
 * @param {Club} [club] Whose match it is to be.
 */
export function newMatchForm(signal, invitee, club) {
  const isPrivate = club?.open === false;
  const seatCount = seatCountSelect();
  const preset = presetSelect();
  const rules = houseRules(preset, seatCount);
  const opponents = [invitee, "", ""].map((name, index) => opponentFields(index + 1, name, club));
  const clock = select([
    ["", _("Days, at leisure")],
    ...CLOCK_SECONDS.map((seconds) => choice(`${seconds}`, duration(seconds))),
    ["none", _("No clock")],
  ]);
  const rated = overridableTick();
  const listed = overridableTick();
  const remarks = h("p", { class: "quiet", role: "status" });
  const autoDraw = tick();
  const seated = () => opponents.slice(0, Number(seatCount.value) - 1);

  function showChoices() {
    for (const opponent of opponents) opponent.show(seated().includes(opponent));
    const kinds = seated().map(({ kind }) => kind.value);
    const byLink = kinds.includes("link");
    const waitsForPeople = kinds.some((kind) => ["invite", "link", "open"].includes(kind));
    listed.forceOff(byLink || isPrivate);
    rated.forceOff(!listed.box.checked || clock.value === "none");
    const patience = Math.max(Number(clock.value), SHORTEST_WAIT_SECONDS);
    const sentences = [
      byLink && _("A match by link is neither listed nor rated."),
      isPrivate && _("Only the club's members see it, and it is not rated."),
      !byLink &&
        !isPrivate &&
        rated.box.disabled &&
        _("Only a listed match with a clock can be rated."),
      waitsForPeople &&
        Number(clock.value) > 0 &&
        !kinds.includes("invite") &&
        _("The table closes if it is not full within {time}.", { time: duration(patience) }),
    ];
    fill(remarks, sentences.filter(Boolean).join(" "));
  }

  function start() {
    // What is left undefined is not sent, and so takes the API's default.
    return takeSeat("createMatch", signal, {
      opponents: seated().map(({ chosen }) => chosen()),
      rules: rules.chosen(),
      turn_seconds: clock.value === "none" ? null : Number(clock.value) || undefined,
      rated: rated.box.checked || rated.box.disabled ? undefined : false,
      visibility: isPrivate ? "private" : listed.box.checked ? "public" : "unlisted",
      club: club?.id,
      auto_draw: autoDraw.checked,
    });
  }

  const form = actionForm(
    _("Start match"),
    start,
    h("div", { class: "fields" }, field(_("Seats"), seatCount), field(_("Rules"), preset)),
    ...opponents.map(({ element }) => element),
    h(
      "details",
      {},
      h("summary", {}, _("Clock, rating and house rules")),
      field(_("Time for each move"), clock),
      tickField(_("Rated, if it can be (no hints)"), rated.box),
      tickField(_("Listed, for anyone to watch"), listed.box),
      tickField(_("Make my draws and passes for me"), autoDraw),
      rules.element,
    ),
    remarks,
  );
  form.addEventListener("change", showChoices);
  showChoices();
  return form;
}

/** A tick that another choice can rule out, and which comes back as it was left. */
function overridableTick() {
  const box = tick(true);
  let wanted = true;
  box.addEventListener("change", () => {
    wanted = box.checked;
  });

  /** @param {boolean} off */
  function forceOff(off) {
    box.disabled = off;
    box.checked = wanted && !off;
  }

  return { box, forceOff };
}

/**
 * @param {number} number
 * @param {string} invitee
 * @param {Club} [club]
 */
function opponentFields(number, invitee, club) {
  const strangers = [choice("link", _("Invite by link")), choice("open", _("Anyone who joins"))];
  const kind = select(
    [
      ...ruleBook().levels.map(({ level, rating }) =>
        choice(
          level,
          _("Computer, {level} ({rating})", {
            level: LEVEL_NAMES[level].toLocaleLowerCase(LOCALE),
            rating,
          }),
        ),
      ),
      ["invite", _("Invite by name")],
      ...(club ? [choice("open", _("Any member who joins"))] : strangers),
    ],
    invitee ? "invite" : club ? "open" : "medium",
  );
  const username = h("input", {
    name: `opponents.${number - 1}.username`,
    value: invitee,
    required: true,
    autocapitalize: "none",
  });
  const nameField = field(_("Username of opponent {number}", { number }), username);
  const element = h(
    "div",
    { class: "fields" },
    field(_("Opponent {number}", { number }), kind),
    nameField,
  );

  /** @param {boolean} seated */
  function show(seated) {
    element.hidden = !seated;
    nameField.hidden = !seated || kind.value !== "invite";
    username.disabled = nameField.hidden;
  }

  function chosen() {
    if (kind.value === "invite") return { kind: "invite", username: username.value.trim() };
    if (kind.value === "link" || kind.value === "open") return { kind: "open" };
    return { kind: "cpu", level: kind.value };
  }

  return { element, kind, show, chosen };
}

/**
 * @param {string} value
 * @param {string} label
 * @returns {[string, string]}
 */
function choice(value, label) {
  return [value, label];
}
