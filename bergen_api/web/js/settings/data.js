/** Taking the player's data away, and bringing records in. */

/** @import { ListedMatch } from "../api/schema.js" */
/** @import { AsyncSection, Section } from "./section.js" */
import { download, saveFile } from "../api/download.js";
import { ApiError, postOnce } from "../api/http.js";
import { actionButton, actionForm, field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { count, day, listed } from "../ui/format.js";
import { removableList } from "./removable-list.js";
import { sectionCard } from "./section.js";

/** @type {Section} */
export function exportSection(me, signal) {
  const records = `players/${encodeURIComponent(me.username)}/records/`;
  /** @type {[label: string, path: string, file: string][]} */
  const files = [
    ["Account", "me/export/", "bergen-account.json"],
    ["Matches", records, "bergen-matches.ndjson"],
    ["Imports", `${records}?imported=true`, "bergen-imports.ndjson"],
  ];
  const buttons = files.map(([label, path, file]) =>
    actionButton(label, async () => saveFile(await download(path, signal), file)),
  );
  return sectionCard(
    "Export",
    h("p", {}, "Download what is stored about you, or your matches as portable records."),
    h("div", { class: "buttons" }, buttons),
  );
}

/** @type {AsyncSection} */
export async function importSection(_, signal) {
  /** How many of the chosen file's records are in, so that a second try does not double them. */
  let done = 0;
  const file = h("input", { type: "file", required: true, onchange: () => (done = 0) });
  const progress = h("p", { role: "status" });
  const imports = h("div");

  async function showImports() {
    const none = "You have imported no matches.";
    fill(imports, await removableList("matches/?imported=true&limit=5", imported, none, signal));
  }

  async function submit() {
    progress.replaceChildren();
    const records = recordsIn(await textOf(/** @type {FileList} */ (file.files)[0]));
    const tally = () => `Imported ${done} of ${count(records.length, "record")}.`;
    file.disabled = true;
    try {
      for (const record of records.slice(done)) {
        await postOnce("records/", signal, record);
        done += 1;
        fill(progress, tally());
      }
      form.reset();
    } catch (error) {
      const isFinal = error instanceof ApiError && error.code === "invalid_record";
      if (done > 0) fill(progress, tally(), !isFinal && " Import again to go on from there.");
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

/** @param {ListedMatch} match */
function imported({ id, seats, created_at }) {
  const players = listed(seats.map(({ username, level }) => username ?? level ?? "nameless"));
  const content = [
    h("a", { href: `#/replay/${id}` }, h("bdi", {}, players)),
    h("small", { class: "quiet" }, `Imported on ${day(created_at)}`),
  ];
  return { content, removal: { label: "Delete", of: players, path: `matches/${id}/` } };
}

/**
 * PowerShell saves what it downloads as UTF-16.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}

/**
 * @param {string} text One record, a list of them, or one on each line.
 * @returns {object[]}
 */
function recordsIn(text) {
  for (const parts of [[text], text.trim().split(/\s*\n\s*/)]) {
    try {
      return parts.flatMap((part) => JSON.parse(part));
    } catch {
      // It may yet be the other form.
    }
  }
  throw new ApiError({ detail: "That file is neither a record nor an export of records." });
}
