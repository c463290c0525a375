/** The form that sets up a match: opponents, rules and clock. */

/** @import { Club } from "bergen-client" */
import { ruleBook } from "../api/rule-book.js";
import { takeSeat } from "../api/seating.js";
import { actionForm, field, select, tickField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { duration } from "../ui/format.js";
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
    ["", "Days, at leisure"],
    ...CLOCK_SECONDS.map((seconds) => choice(`${seconds}`, duration(seconds))),
    ["none", "No clock"],
  ]);
  const rated = overridableTick();
  const listed = overridableTick();
  const remarks = h("p", { class: "quiet", role: "status" });
  const autoDraw = h("input", { type: "checkbox" });
  const seated = () => opponents.slice(0, Number(seatCount.value) - 1);

  function showChoices() {
    for (const opponent of opponents) opponent.show(seated().includes(opponent));
    const kinds = seated().map(({ kind }) => kind.value);
    const byLink = kinds.includes("link");
    const waitsForPeople = kinds.some((kind) => ["invite", "link", "open"].includes(kind));
    listed.forceOff(byLink || isPrivate);
    rated.forceOff(!listed.box.checked || clock.value === "none");
    const patience = Math.max(Number(clock.value), SHORTEST_WAIT_SECONDS);
    fill(
      remarks,
      byLink && "A match by link is neither listed nor rated. ",
      isPrivate && "Only the club's members see it, and it is not rated. ",
      !byLink &&
        !isPrivate &&
        rated.box.disabled &&
        "Only a listed match with a clock can be rated. ",
      waitsForPeople &&
        Number(clock.value) > 0 &&
        `The table closes if it is not full within ${duration(patience)}.`,
    );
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
    "Start match",
    start,
    h("div", { class: "fields" }, field("Seats", seatCount), field("Rules", preset)),
    ...opponents.map(({ element }) => element),
    h(
      "details",
      {},
      h("summary", {}, "Clock, rating and house rules"),
      field("Time for each move", clock),
      tickField("Rated, if it can be (no hints)", rated.box),
      tickField("Listed, for anyone to watch", listed.box),
      tickField("Make my draws and passes for me", autoDraw),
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
  const box = h("input", { type: "checkbox", checked: true });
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
  const strangers = [choice("link", "Invite by link"), choice("open", "Anyone who joins")];
  const kind = select(
    [
      ...ruleBook().levels.map(({ level, rating }) =>
        choice(level, `Computer, ${level} (${rating})`),
      ),
      ["invite", "Invite by name"],
      ...(club ? [choice("open", "Any member who joins")] : strangers),
    ],
    invitee ? "invite" : club ? "open" : "medium",
  );
  const username = h("input", {
    name: `opponents.${number - 1}.username`,
    value: invitee,
    required: true,
    autocapitalize: "none",
  });
  const nameField = field(`Username of opponent ${number}`, username);
  const element = h("div", { class: "fields" }, field(`Opponent ${number}`, kind), nameField);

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
