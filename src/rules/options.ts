// The options of the library's functions. A caller may have no compiler, so each is checked when it is used.
import { HOST_NAMES, type HostName } from "../agent/hosts.ts";
import type { ReadFile } from "../project/read-file.ts";
import { PYTHON_VERSIONS, type PythonVersion } from "../syntax/scan/version.ts";
import { PROVIDERS, type Provider } from "../tool/providers.ts";
import { nearest } from "./helpers.ts";

export interface ExtractOptions {
  /** The file's name or path. Imports start from its folder, and some rules depend on it. */
  filename?: string | undefined;
  /** Lets imports reach the project's other files. */
  readFile?: ReadFile | undefined;
  /** The program that will load the file. */
  host?: HostName | undefined;
  /** In place of the host's own. */
  pythonVersion?: PythonVersion | undefined;
}

export interface CheckOptions extends ExtractOptions {
  /** Makes this provider's refusals errors. */
  provider?: Provider | undefined;
  /** Applies the registry's rules as errors, and requires a manifest. */
  registry?: boolean | undefined;
  /** Codes to leave out. */
  ignore?: readonly string[] | undefined;
}

interface Expectation {
  wanted: string;
  holds: (value: unknown) => boolean;
}

const ofType = (type: string): Expectation => ({ wanted: `a ${type}`, holds: (value) => typeof value === type });

const oneOf = (choices: readonly string[]): Expectation => ({
  wanted: `one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`,
  holds: (value) => choices.includes(value as string),
});

const EXPECTATIONS: Record<keyof CheckOptions, Expectation> = {
  filename: ofType("string"),
  readFile: ofType("function"),
  host: oneOf(HOST_NAMES),
  pythonVersion: oneOf(PYTHON_VERSIONS),
  provider: oneOf(PROVIDERS),
  registry: ofType("boolean"),
  ignore: {
    wanted: "an array of rule codes",
    holds: (value) => Array.isArray(value) && value.every((code) => typeof code === "string"),
  },
};

const NAMES = Object.keys(EXPECTATIONS);

const shown = (value: unknown): string => (typeof value === "function" ? "a function" : JSON.stringify(value));

/** Throws a `TypeError` that says what was expected. */
export function validateOptions(options: unknown): CheckOptions {
  // `sources.map(analyzer.extract)` passes an index.
  if (options === undefined || options === null || typeof options === "number") return {};
  if (typeof options !== "object" || Array.isArray(options)) {
    throw new TypeError(`The options must be an object, such as { provider: "openai" }, but are ${shown(options)}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (!NAMES.includes(name)) {
      const meant = nearest(name, NAMES);
      const advice = meant ? `Was "${meant}" meant?` : `The options are ${NAMES.join(", ")}.`;
      throw new TypeError(`There is no option ${shown(name)}. ${advice}`);
    }
    const { wanted, holds } = EXPECTATIONS[name as keyof CheckOptions];
    if (value !== undefined && !holds(value))
      throw new TypeError(`The option "${name}" must be ${wanted}, but is ${shown(value)}.`);
  }
  return options;
}
