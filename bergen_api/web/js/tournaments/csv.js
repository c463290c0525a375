/** Standings as a file for a spreadsheet. */

/** @import { Tournament } from "bergen-client" */
import { entrantName } from "./words.js";

/** Without it, Excel reads UTF-8 as a legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** How a cell starts that a spreadsheet would run, with the full-width forms that some also take. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** @param {Tournament} tournament */
export function standingsCsv({ name, standings }) {
  const head =
    "tournament,rank,name,points,wins,earned,opponents_points,matches,withdrawn,matches_won,byes";
  const rows = standings.map((row) => [
    textCell(name),
    row.rank,
    textCell(entrantName(row)),
    row.points,
    row.wins,
    row.earned,
    row.opponents_points,
    row.matches,
    row.withdrawn,
    row.matches_won,
    row.byes,
  ]);
  const lines = [head, ...rows.map((cells) => cells.join(","))];
  return new Blob([BYTE_ORDER_MARK, ...lines.map((line) => `${line}\r\n`)], { type: "text/csv" });
}

/**
 * Where the separator is a semicolon, a spreadsheet starts a new cell at one, quoted or not.
 * @param {string} text
 */
function textCell(text) {
  const inert = text.split(";").map((part) => (FORMULA.test(part) ? `'${part}` : part));
  return `"${inert.join(";").replaceAll('"', '""')}"`;
}
