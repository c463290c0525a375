/** Each round's pairings, the latest first. A round is read only while it is unfolded. */

/** @import { Pairing, Tournament } from "bergen-client" */
import { api } from "../api/client.js";
import { fillOnChange, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { _, pgettext, woven } from "../words.js";
import { entrantName, isVisitor, score } from "./words.js";

/** @param {AbortSignal} signal */
export function roundsCard(signal) {
  const heading = h("h2", {}, _("Rounds"));
  const element = h("section", { class: "card rounds" }, heading);
  /** @type {ReturnType<typeof roundFold>[]} */
  const folds = [];

  /** @param {Tournament} tournament */
  function show(tournament) {
    element.hidden = tournament.round === 0;
    while (folds.length < tournament.round) {
      const fold = roundFold(folds.length + 1, signal);
      for (const earlier of folds) earlier.element.open = false;
      folds.push(fold);
      heading.after(fold.element);
    }
    for (const fold of folds) fold.show(tournament);
  }

  return { element, show };
}

/**
 * @param {number} number
 * @param {AbortSignal} signal
 */
function roundFold(number, signal) {
  const list = h("ul", { class: "matches" });
  const element = h(
    "details",
    { open: true },
    h("summary", {}, _("Round {number}", { number })),
    list,
  );
  /** @type {Tournament} */
  let latest;
  /** @type {Pairing[]} */
  let pairings = [];

  async function refresh() {
    if (!element.open) return;
    const asked = latest;
    if (pairings.length === 0 || pairings.some(({ points }) => !points)) {
      const { results } = await api.listTournamentRounds(
        { tournament_id: asked.id, number },
        { signal },
      );
      if (asked !== latest) return;
      pairings = results[0].pairings;
    }
    fillOnChange(list, pairings, () => pairings.map((pairing) => pairingRow(asked, pairing)));
  }

  /** @param {Tournament} tournament */
  function show(tournament) {
    latest = tournament;
    refresh().catch(report);
  }

  element.addEventListener("toggle", () => refresh().catch(report));
  return { element, show };
}

/**
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 */
function pairingRow({ standings, scoring }, { match_id, entrants, points, winner, cancelled }) {
  const sides = entrants.flatMap((id) => standings.filter(({ entrant }) => entrant === id));
  const [first, second] = sides.map((side) => h("bdi", {}, entrantName(side)));
  const won = sides.find(({ entrant }) => entrant === winner);
  const names = h(
    "span",
    { class: "summary" },
    h(
      "span",
      {},
      second
        ? woven(_("{one} v {other}"), { one: first, other: second })
        : woven(_("{name} has a bye"), { name: first }),
    ),
    won &&
      scoring === "earned" &&
      h("small", {}, woven(_("{name} won the match"), { name: h("bdi", {}, entrantName(won)) })),
  );
  const result = points?.map((each) => score(each, scoring)).join(" – ");
  const look = sides.some(isVisitor) ? "match-row own" : "match-row";
  if (!match_id) {
    return h("li", {}, h("div", { class: look }, names, h("span", { class: "standing" }, result)));
  }
  const href = `#/${points && !cancelled ? "replay" : "match"}/${match_id}`;
  const link = h(
    "small",
    {},
    cancelled ? _("Counts for nobody") : points ? _("Replay") : _("Watch"),
  );
  const standing = h(
    "span",
    { class: "standing" },
    cancelled ? pgettext("match", "Cancelled") : (result ?? _("Playing")),
    link,
  );
  return h("li", {}, h("a", { class: look, href }, names, standing));
}
