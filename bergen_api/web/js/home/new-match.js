/** The form that sets up a match: opponents, rules and clock. */

/** @import { RuleBook } from "../api/types.js" */
import { takeSeat } from "../api/seating.js";
import { actionForm, field, select, tickField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { duration } from "../ui/format.js";
import { houseRules, presetSelect, seatCountSelect } from "./house-rules.js";

const CLOCK_SECONDS = [15, 30, 60, 300, 86_400, 259_200];

/**
 * @param {RuleBook} book
 * @param {AbortSignal} signal
 * @param {string} invitee A username to start with, or nothing.
 */
export function newMatchForm(book, signal, invitee) {
  const seatCount = seatCountSelect();
  const preset = presetSelect(book);
  const rules = houseRules(book, preset, seatCount);
  const opponents = [invitee, "", ""].map((name, index) => opponentFields(book, index + 1, name));
  const clock = select([
    ["", "Days, at leisure"],
    ...CLOCK_SECONDS.map((seconds) => choice(`${seconds}`, duration(seconds))),
    ["none", "No clock"],
  ]);
  const rated = h("input", { type: "checkbox", checked: true });
  const listed = h("input", { type: "checkbox", checked: true });
  const autoDraw = h("input", { type: "checkbox" });
  const seated = () => opponents.slice(0, Number(seatCount.value) - 1);

  function showSeats() {
    for (const opponent of opponents) opponent.show(seated().includes(opponent));
  }

  function start() {
    const byLink = seated().some(({ kind }) => kind.value === "link");
    // What is left undefined is not sent, and so takes the API's default.
    return takeSeat("matches/", signal, {
      opponents: seated().map(({ chosen }) => chosen()),
      rules: rules.chosen(),
      turn_seconds: clock.value === "none" ? null : Number(clock.value) || undefined,
      rated: rated.checked ? undefined : false,
      visibility: byLink || !listed.checked ? "unlisted" : "public",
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
      tickField("Rated, if it can be (no hints)", rated),
      tickField("Listed, for anyone to watch", listed),
      tickField("Make my draws and passes for me", autoDraw),
      rules.element,
    ),
  );
  form.addEventListener("change", showSeats);
  showSeats();
  return form;
}

/**
 * @param {RuleBook} book
 * @param {number} number
 * @param {string} invitee
 */
function opponentFields({ levels }, number, invitee) {
  const kind = select(
    [
      ...levels.map(({ level, rating }) => choice(level, `Computer, ${level} (${rating})`)),
      ["invite", "Invite by name"],
      ["link", "Invite by link"],
      ["open", "Anyone who joins"],
    ],
    invitee ? "invite" : "medium",
  );
  const username = h("input", { value: invitee, required: true, autocapitalize: "none" });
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
