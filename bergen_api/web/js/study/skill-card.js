/** On a profile: results beside what was earned. */

/** @import { Player, Stats } from "bergen-client" */
import { api } from "../api/client.js";
import { lineChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { fixed, percent, signed } from "../ui/format.js";
import { _, ngettext, woven } from "../words.js";
import { meanings, OF_MANY_MATCHES } from "./meanings.js";

/**
 * @param {Player} player
 * @param {Stats["skill"]} skill
 * @param {AbortSignal} signal
 */
export async function skillCard({ id }, skill, signal) {
  if (!skill) return null;
  const { results } = await api.listMatches(
    { player_id: id, status: ["finished"], limit: 100 },
    { signal },
  );
  const reviewed = results
    .filter(({ practice }) => !practice)
    .toReversed()
    .flatMap(({ seats, result }) =>
      seats.flatMap(({ seat, player_id, earned_unbounded: earned }) =>
        player_id === id && earned !== null ? { won: Number(result?.winner === seat), earned } : [],
      ),
    );
  const figures = [
    [_("Accuracy"), Math.round(skill.accuracy)],
    [_("Earned"), percent(skill.earned)],
    [_("Luck"), signed(Math.round(skill.luck * 100) / 100, percent)],
  ].map(([label, figure]) => h("div", {}, h("dt", {}, label), h("dd", {}, figure)));
  return h(
    "section",
    { class: "card skill" },
    h("h2", {}, _("Skill and luck")),
    h(
      "p",
      { class: "quiet" },
      ngettext(
        "Means over {count} match reviewed.",
        "Means over {count} matches reviewed.",
        skill.matches,
      ),
    ),
    h("dl", { class: "figures" }, figures),
    meanings(OF_MANY_MATCHES),
    reviewed.length > 0 && resultsChart(reviewed),
  );
}

/** @param {{won: number, earned: number}[]} matches Oldest first. */
function resultsChart(matches) {
  const won = runningTotals(matches.map((match) => match.won));
  const earned = runningTotals(matches.map((match) => match.earned));
  const [wins, earnings] = [won[matches.length], earned[matches.length]];
  const top = 2 * Math.ceil(Math.max(wins, earnings, 1) / 2);
  const series = Object.entries({ won, earned }).map(([look, totals]) => {
    const points = totals.map((total, index) => ({ x: index / matches.length, y: total / top }));
    return { look, points, marks: points.slice(-1) };
  });
  const description = _("Chart of wins against what was earned, added up match by match");
  return h(
    "figure",
    {},
    lineChart(description, [top, top / 2, 0].map(String), series).element,
    h(
      "figcaption",
      { class: "quiet" },
      woven(
        ngettext(
          "{won} and {earned} in the last {count} match reviewed. The gap is luck, and forfeits.",
          "{won} and {earned} in the last {count} matches reviewed. The gap is luck, and forfeits.",
          matches.length,
        ),
        {
          won: h("b", { class: "keyed won" }, ngettext("{count} won", "{count} won", wins)),
          earned: h(
            "b",
            { class: "keyed earned" },
            _("{amount} earned", { amount: fixed(earnings, 1) }),
          ),
        },
      ),
    ),
  );
}

/**
 * One match's share can pass 0 or 1, so only each total is kept within what could have been won.
 * @param {number[]} amounts
 */
function runningTotals(amounts) {
  const totals = [0];
  for (const amount of amounts) totals.push(totals[totals.length - 1] + amount);
  return totals.map((total, matches) => Math.min(Math.max(total, 0), matches));
}
