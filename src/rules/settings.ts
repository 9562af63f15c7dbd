// The settings and their validation, for the command and the language server alike.
import { HOST_NAMES } from "../agent/hosts.ts";
import { readSettingsTable, type KeyPath, type SettingsFileName } from "../project/settings-file.ts";
import { PYTHON_VERSIONS } from "../syntax/scan/version.ts";
import { inSourceOrder, quote, toDiagnostic, type Diagnostic } from "../text/diagnostic.ts";
import { SourceFile } from "../text/source-file.ts";
import { spanIn, type Offsets, type Span } from "../text/span.ts";
import { listed } from "../text/wording.ts";
import { PROVIDERS } from "../tool/providers.ts";
import { ruleFor, RULES } from "./catalogue.ts";
import { nearest } from "./helpers.ts";
import { canBeIgnored } from "./ignore.ts";
import type { CheckOptions } from "./options.ts";

export interface Settings extends Pick<CheckOptions, "host" | "pythonVersion" | "provider" | "registry" | "ignore"> {
  include?: readonly string[] | undefined;
  exclude?: readonly string[] | undefined;
  maxWarnings?: number | undefined;
  baseline?: string | undefined;
  /** Codes by pattern. */
  perFileIgnores?: Record<string, readonly string[]> | undefined;
}

export interface SettingsError {
  message: string;
  path: KeyPath;
  part: "key" | "value";
}

type Validator = (value: unknown, path: KeyPath) => SettingsError[];

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

const invalid = (path: KeyPath, message: string): SettingsError[] => [{ message, path, part: "value" }];

const mustBe = (path: KeyPath, wanted: string): SettingsError[] => {
  const key = quote(String(path.findLast((each) => typeof each === "string")));
  return invalid(path, `${typeof path.at(-1) === "number" ? `Each item of ${key}` : key} must be ${wanted}.`);
};

const satisfying =
  (wanted: string, holds: (value: unknown) => boolean): Validator =>
  (value, path) =>
    holds(value) ? [] : mustBe(path, wanted);

const text = (wanted: string): Validator => satisfying(wanted, (value) => typeof value === "string" && value !== "");

function suggestion(word: string, choices: readonly string[]): string {
  const meant = nearest(word, choices);
  return meant ? ` Was ${quote(meant)} meant?` : "";
}

const oneOf =
  (noun: string, choices: readonly string[]): Validator =>
  (value, path) => {
    const all = listed(
      choices.map((choice) => `"${choice}"`),
      "or",
    );
    if (typeof value !== "string") return mustBe(path, `${all}, in quotes`);
    if (choices.includes(value)) return [];
    return invalid(path, `There is no ${noun} ${quote(value)}.${suggestion(value, choices)} Use ${all}.`);
  };

const listOf =
  (wanted: string, validate: Validator): Validator =>
  (value, path) =>
    Array.isArray(value) ? value.flatMap((item, index) => validate(item, [...path, index])) : mustBe(path, wanted);

const tableOf =
  (wanted: string, validate: Validator): Validator =>
  (value, path) =>
    isTable(value)
      ? Object.entries(value).flatMap(([key, each]) => validate(each, [...path, key]))
      : mustBe(path, wanted);

export function explainUnknownCode(code: string): string {
  const meant = nearest(
    code,
    RULES.map((rule) => rule.code),
  );
  return `There is no rule ${code}. ${meant ? `Was ${meant} meant?` : "`agentmeta rule` lists them."}`;
}

/** Undefined if it can be. */
export function whyCodeCannotBeIgnored(code: string): string | undefined {
  if (!ruleFor(code)) return explainUnknownCode(code);
  return canBeIgnored(code) ? undefined : `${code} cannot be ignored. \`agentmeta rule ${code}\` says why.`;
}

const ignorableCode: Validator = (value, path) => {
  if (typeof value !== "string") return mustBe(path, "a rule's code, in quotes");
  const reason = whyCodeCannotBeIgnored(value);
  return reason ? invalid(path, reason) : [];
};

const codes = listOf('a list of codes, such as ["missing-description"]', ignorableCode);
const patterns = listOf('a list of patterns, such as ["old/"]', text("a pattern, in quotes"));

const VALIDATORS: Record<keyof Settings, Validator> = {
  host: oneOf("host", HOST_NAMES),
  pythonVersion: oneOf("Python version", PYTHON_VERSIONS),
  provider: oneOf("provider", PROVIDERS),
  registry: satisfying("true or false", (value) => typeof value === "boolean"),
  include: patterns,
  exclude: patterns,
  ignore: codes,
  maxWarnings: satisfying("a whole number from 0 up", (value) => Number.isInteger(value) && (value as number) >= 0),
  baseline: text("a file's path, in quotes"),
  perFileIgnores: tableOf("a table that gives each pattern a list of codes", codes),
};

export const SETTING_NAMES = Object.keys(VALIDATORS) as (keyof Settings)[];

/** As in a settings file and on the command line: `python-version`. */
const withDashes = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** `settings` has the values that are valid. `spell` gives a setting's key in `values`. */
export function validateSettings(values: unknown, spell = withDashes): { settings: Settings; errors: SettingsError[] } {
  if (!isTable(values)) return { settings: {}, errors: invalid([], "The settings must be a table.") };
  const keys = SETTING_NAMES.map(spell);
  const settings: Record<string, unknown> = {};
  const errors: SettingsError[] = [];
  for (const [key, value] of Object.entries(values)) {
    const name = SETTING_NAMES[keys.indexOf(key)];
    const found = name ? VALIDATORS[name](value, [key]) : [unknownKey(key, keys)];
    if (name && found.length === 0) settings[name] = value;
    errors.push(...found);
  }
  return { settings, errors };
}

function unknownKey(key: string, keys: string[]): SettingsError {
  const advice =
    key === "tool"
      ? " Only pyproject.toml has `[tool.agentmeta]`: in agentmeta.toml the keys stand at the top."
      : suggestion(key, keys) || ` The settings are ${listed(keys)}.`;
  return { message: `There is no setting ${quote(key)}.${advice}`, path: [key], part: "key" };
}

export const invalidSettings = (message: string, at: Span): Diagnostic =>
  toDiagnostic({ code: "invalid-settings", severity: "error", message, at });

/** Undefined if the file has no settings of ours. */
export function parseSettings(
  name: SettingsFileName,
  source: string,
): { settings: Settings; diagnostics: Diagnostic[] } | undefined {
  const table = readSettingsTable(name, source);
  if (!table) return undefined;
  const file = new SourceFile(source);
  const diagnose = (message: string, at: Offsets): Diagnostic => invalidSettings(message, spanIn(file, at));
  if ("message" in table) return { settings: {}, diagnostics: [diagnose(table.message, table.at)] };
  const { settings, errors } = validateSettings(table.values);
  const diagnostics = errors.map(({ message, path, part }) => diagnose(message, table.placeOf(path, part)));
  return { settings, diagnostics: diagnostics.toSorted(inSourceOrder) };
}
