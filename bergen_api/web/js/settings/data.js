/** Taking the player's data away, and bringing records in. */

/** @import { ListedMatch, Record as MatchRecord } from "bergen-client" */
/** @import { AsyncSection, Section } from "./section.js" */
import { ApiError, api } from "../api/client.js";
import { actionButton, actionForm, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { count, day, listed } from "../ui/format.js";
import { saveFile } from "../ui/save-file.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @typedef {"new" | "known" | Error} Outcome What became of one record. */

/** Refusals that concern one record, and say nothing of the next. */
const OF_ONE_RECORD = ["invalid_record", "malformed_json", "too_large"];
const EXPORT_PATIENCE_MS = 600_000;

/** @type {Section} */
export function exportSection({ username }, signal) {
  const options = { signal, patience: EXPORT_PATIENCE_MS, retryFor: 0 };
  const account = async () => new Blob([JSON.stringify(await api.exportMe({}, options))]);

  /** @param {true} [imported] */
  async function records(imported) {
    const file = await api.exportRecords({ username, imported }, options);
    return file.blob().catch(() => {
      signal.throwIfAborted();
      throw new ApiError();
    });
  }

  /** @type {[label: string, read: () => Promise<Blob>, file: string][]} */
  const files = [
    ["Account", account, "bergen-account.json"],
    ["Matches", () => records(), "bergen-matches.ndjson"],
    ["Imports", () => records(true), "bergen-imports.ndjson"],
  ];
  const buttons = files.map(([label, read, file]) =>
    actionButton(label, async () => saveFile(await read(), file)),
  );
  return sectionCard(
    "Export",
    h("p", {}, "Download what is stored about you, or your matches as portable records."),
    h("div", { class: "buttons" }, buttons),
  );
}

/** @type {AsyncSection} */
export async function importSection(_, signal) {
  /** What became of the chosen file's records, so that a second try goes on from there. */
  let outcomes = /** @type {Outcome[]} */ ([]);
  const file = h("input", { type: "file", required: true, onchange: () => (outcomes = []) });
  const progress = h("div", { role: "status" });
  const imports = h("div");

  async function showImports() {
    const none = "You have imported no matches.";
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
      const advice = " Import again to go on from there.";
      if (outcomes.length > 0) fill(progress, summary(outcomes, records.length, advice));
      throw error;
    } finally {
      file.disabled = false;
      await showImports();
    }
  }

  const form = actionForm("Import", submit, field("A record, or an export", file), progress);
  await showImports();
  return sectionCard(
    "Import",
    h("p", {}, "An imported match is private, and counts in no stats. You can replay it."),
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
    if (error instanceof ApiError && OF_ONE_RECORD.includes(error.code ?? "")) return error;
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
  const tally = `Imported ${added} of ${count(total, "record")}.`;
  const faults = outcomes.map(
    (outcome, index) =>
      outcome instanceof Error &&
      h("p", { class: "refusal" }, `Record ${index + 1}: ${outcome.message}`),
  );
  return [h("p", {}, tally, known > 0 && ` You already had ${known}.`, advice), ...faults];
}

/**
 * @param {ListedMatch} match
 * @param {AbortSignal} signal
 */
function imported({ id, seats, created_at }, signal) {
  const players = listed(seats.map(({ username, level }) => username ?? level ?? "nameless"));
  const content = [
    h("a", { href: `#/replay/${id}` }, h("bdi", {}, players)),
    h("small", { class: "quiet" }, `Imported on ${day(created_at)}`),
  ];
  const remove = () => api.deleteImport({ match_id: id }, { signal });
  return { content, removal: { label: "Delete", of: players, remove } };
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
  const detail =
    "That file is not a record or an export in UTF-8. If it is UTF-16, save it as UTF-8.";
  throw new ApiError({ detail });
}

/**
 * @param {string} text
 * @returns {object | Error}
 */
function parsed(text) {
  try {
    return JSON.parse(text.trim());
  } catch {
    return new Error("This is not JSON. It may have been cut short.");
  }
}
