// Writes the table of operations, and the type of each one's call, from the service's schema.
import { readFileSync, writeFileSync } from "node:fs";

const BANNER = "// Generated from openapi.json by scripts/schema.\n";
const schema = JSON.parse(readFileSync(new URL("../../openapi.json", import.meta.url), "utf8"));

const operations = Object.entries(schema.paths)
  .flatMap(([path, methods]) => Object.entries(methods).map((entry) => described(path, ...entry)))
  .sort((one, other) => (one.name < other.name ? -1 : 1));

function described(path, method, { operationId, summary, parameters = [], ...operation }) {
  const namesIn = (place) => parameters.filter((one) => one.in === place).map(({ name }) => name);
  const body = operation.requestBody?.content["application/json"].schema;
  const fields = schema.components.schemas[body?.$ref?.split("/").at(-1)]?.properties ?? {};
  const clash = [...namesIn("path"), ...namesIn("query")].find((name) => name in fields);
  if (clash) throw new Error(`${operationId} has \`${clash}\` both in its URL and in its body.`);
  const answers = Object.keys(operation.responses[200]?.content ?? {});
  return {
    id: operationId,
    name: operationId.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    summary,
    row: {
      method: method.toUpperCase(),
      path,
      query: body && namesIn("query"),
      keyed: namesIn("header").includes("Idempotency-Key") || undefined,
      raw: answers.some((type) => type !== "application/json") || undefined,
    },
  };
}

function write(path, lines) {
  writeFileSync(new URL(path, import.meta.url), `${BANNER}${lines.join("\n")}\n`);
}

write("src/operations.js", [
  '/** @type {Record<string, import("./http.js").Operation>} */',
  "export const OPERATIONS = {",
  ...operations.map(({ name, row }) => `  ${name}: ${JSON.stringify(row)},`),
  "};",
]);

write("types/calls.d.ts", [
  'import type { Call } from "../call-types.js";',
  "export interface Calls {",
  ...operations.flatMap(({ id, name, summary, row }) => [
    `  /** ${summary} \`${row.method} ${row.path}\` */`,
    `  ${name}: Call<"${id}">;`,
  ]),
  "}",
]);

// The API has a type named Record, which hides TypeScript's own in the file that defines it.
const types = new URL("types/schema.d.ts", import.meta.url);
writeFileSync(types, readFileSync(types, "utf8").replaceAll(" Record<", " globalThis.Record<"));
