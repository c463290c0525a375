/** Bringing records in. */

/** @import { ListedMatch, Record as MatchRecord } from "bergen-client" */
/** @import { AsyncSection } from "./section.js" */
import { api, hasCode } from "../api/client.js";
import { actionForm, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { day, listed } from "../ui/format.js";
import { computerName } from "../ui/names.js";
import { Refusal } from "../ui/notices.js";
import { _, ngettext } from "../words.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @typedef {"new" | "known" | Error} Outcome What became of one record. */

/** @type {AsyncSection} */
export async function importSection(_me, signal) {
  /** What became of the chosen file's records, so that a second try goes on from there. */
  let outcomes = /** @type {Outcome[]} */ ([]);
  const file = h("input", { type: "file", required: true, onchange: () => (outcomes = []) });
  const progress = h("div", { role: "status" });
  const imports = h("div");

  async function showImports() {
    const none = _("You have imported no matches.");
    const latest = api.listMatches({ imported: true, limit: 5 }, { signal });
    fill(imports, await removableList(latest, imported, none, signal));
  }

  async function submit() {
    progress.replaceChildren();
    const records = recordsIn(await /** @type {FileList} */ (file.files)[0].text());
    file.disabled = true;
    try {
      for (const record of records.slice(outcomes.length)) {
        outcomes.push(await outcomeOf(record, signal));
        fill(progress, summary(outcomes, records.length));
      }
      form.reset();
    } catch (error) {
      const advice = _("Import again to go on from there.");
      if (outcomes.length > 0) fill(progress, summary(outcomes, records.length, advice));
      throw error;
    } finally {
      file.disabled = false;
      await showImports();
    }
  }

  const form = actionForm(_("Import"), submit, field(_("A record, or an export"), file), progress);
  await showImports();
  return sectionCard(
    _("Import"),
    h("p", {}, _("An imported match is private, and counts in no stats. You can replay it.")),
    form,
    imports,
  );
}

/**
 * @param {object | Error} record
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
async function outcomeOf(record, signal) {
  if (record instanceof Error) return record;
  try {
    const { status } = await api.send("importRecord", /** @type {MatchRecord} */ (record), {
      signal,
    });
    return status === 201 ? "new" : "known";
  } catch (error) {
    // These concern one record, and say nothing of the next.
    if (hasCode(error, "invalid_record", "malformed_json", "too_large")) return error;
    throw error;
  }
}

/**
 * @param {Outcome[]} outcomes
 * @param {number} total
 */
function summary(outcomes, total, advice = "") {
  const added = outcomes.filter((outcome) => outcome === "new").length;
  const known = outcomes.filter((outcome) => outcome === "known").length;
  const tally = ngettext(
    "Imported {added} of {count} record.",
    "Imported {added} of {count} records.",
    total,
    { added },
  );
  const repeats =
    known > 0 && ngettext("You already had {count}.", "You already had {count}.", known);
  const faults = outcomes.map(
    (outcome, index) =>
      outcome instanceof Error &&
      h(
        "p",
        { class: "refusal" },
        _("Record {number}: {why}", { number: index + 1, why: outcome.message }),
      ),
  );
  return [h("p", {}, [tally, repeats, advice].filter(Boolean).join(" ")), ...faults];
}

/**
 * @param {ListedMatch} match
 * @param {AbortSignal} signal
 */
function imported({ id, seats, created_at }, signal) {
  const players = listed(
    seats.map(
      ({ username, level }) => username ?? (level ? computerName(level) : _("Former player")),
    ),
  );
  const content = [
    h("a", { href: `#/replay/${id}` }, h("bdi", {}, players)),
    h("small", { class: "quiet" }, _("Imported on {day}", { day: day(created_at) })),
  ];
  const remove = () => api.deleteImport({ match_id: id }, { signal });
  return { content, removal: { label: _("Delete"), of: players, remove } };
}

/**
 * @param {string} text One record, a list of them, or many: on a line each, or indented.
 * @returns {(object | Error)[]} An error stands for each that cannot be read.
 */
function recordsIn(text) {
  const whole = parsed(text);
  if (!(whole instanceof Error)) return [whole].flat();
  // An indented record begins on a line that is not indented, and closes nothing.
  const isIndented = /^\s*[{[]\s*\n/.test(text);
  const parts = text.trim().split(isIndented ? /\n(?=\ufeff?[^\s}\]])/ : /\n\s*/);
  const records = parts.flatMap(parsed);
  if (records.some((record) => !(record instanceof Error))) return records;
  const detail = _(
    "That file is not a record or an export in UTF-8. If it is UTF-16, save it as UTF-8.",
  );
  throw new Refusal(detail);
}

/**
 * @param {string} text
 * @returns {object | Error}
 */
function parsed(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return new Error(_("This is not JSON. It may have been cut short."));
  }
}
