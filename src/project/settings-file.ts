// The TOML of a settings file, with the place of each key and value. rules/settings.ts says what the keys mean.
import { getStaticTOMLValue, ParseError, parseTOML, type AST } from "toml-eslint-parser";
import { offsets, type Offsets } from "../text/span.ts";

/** In order of precedence, where a folder has both. */
export const SETTINGS_FILES = ["agentmeta.toml", "pyproject.toml"] as const;

export type SettingsFileName = (typeof SETTINGS_FILES)[number];

const TABLE_IN: Record<SettingsFileName, string[]> = { "agentmeta.toml": [], "pyproject.toml": ["tool", "agentmeta"] };

export type KeyPath = (string | number)[];

export interface SettingsTable {
  values: unknown;
  placeOf: (path: KeyPath, part: "key" | "value") => Offsets;
}

export interface TomlError {
  message: string;
  at: Offsets;
}

/** Undefined for a pyproject.toml that has no table of ours. */
export function readSettingsTable(name: SettingsFileName, text: string): SettingsTable | TomlError | undefined {
  const table = TABLE_IN[name];
  // A mistake in a file that never mentions us is some other tool's to report.
  if (!table.every((key) => text.includes(key))) return undefined;
  let program: AST.TOMLProgram;
  try {
    // A space for the byte order mark keeps the offsets.
    program = parseTOML(text.replace(/^\uFEFF/, " "));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return { message: `This is not valid TOML: ${error.message}.`, at: offsets(error.index, error.index) };
  }
  let values: unknown = getStaticTOMLValue(program);
  for (const key of table) values = (values as Record<string, unknown> | undefined)?.[key];
  if (values === undefined) return undefined;
  const places = placesIn(program);
  return { values, placeOf: (path, part) => places.get(JSON.stringify([...table, ...path]))?.[part] ?? offsets(0, 0) };
}

/** By the JSON of the path. A table that is written in several places has the first. */
function placesIn(program: AST.TOMLProgram): Map<string, { key: Offsets; value: Offsets }> {
  const places = new Map<string, { key: Offsets; value: Offsets }>();
  const record = (path: KeyPath, key: AST.TOMLNode, value: AST.TOMLNode): void => {
    const id = JSON.stringify(path);
    if (!places.has(id)) places.set(id, { key: offsets(...key.range), value: offsets(...value.range) });
  };
  const follow = (path: KeyPath, { keys }: AST.TOMLKey, value?: AST.TOMLNode): KeyPath => {
    const followed = [...path];
    for (const key of keys) {
      followed.push(getStaticTOMLValue(key));
      record(followed, key, value ?? key);
    }
    return followed;
  };
  const visit = (node: AST.TOMLNode, path: KeyPath): void => {
    if (node.type === "TOMLKeyValue") visit(node.value, follow(path, node.key, node.value));
    else if (node.type === "TOMLArray") {
      node.elements.forEach((element, index) => record([...path, index], element, element));
    } else if ("body" in node) {
      const inner = node.type === "TOMLTable" ? follow(path, node.key) : path;
      for (const child of node.body) visit(child, inner);
    }
  };
  visit(program, []);
  return places;
}
