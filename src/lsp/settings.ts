// The settings that an editor sends. They win over the project's own, where they are set.
import { validateSettings, type Settings } from "../rules/settings.ts";
import { listed } from "../text/wording.ts";

export const SECTION = "agentmeta";

/** The others hold paths, which only a settings file gives a folder to start from. */
export const EDITOR_SETTINGS: readonly string[] = ["host", "pythonVersion", "provider", "registry", "ignore"];

/** VS Code sends every setting, so an empty value is how it says that one is not set. */
const isSet = (value: unknown): boolean =>
  value !== null && value !== "" && !(Array.isArray(value) && value.length === 0);

/** Clients add tables of their own, such as `trace`. */
const isTable = (value: unknown): boolean => typeof value === "object" && !Array.isArray(value);

/** Takes what an editor sent, with or without the section's name around it. A bad setting is reported and left out. */
export function readSettings(sent: unknown): { settings: Settings; warnings: string[] } {
  const outer = Object(sent) as Record<string, unknown>;
  const given = Object.entries(Object(outer[SECTION] ?? outer) as object).filter(([, value]) => isSet(value));
  const known = given.filter(([name]) => EDITOR_SETTINGS.includes(name));
  const unknown = given.filter(([name, value]) => !EDITOR_SETTINGS.includes(name) && !isTable(value));
  const { settings, errors } = validateSettings(Object.fromEntries(known), (name) => name);
  const warnings = [
    ...errors.map(({ path: [name], message }) => `${SECTION}.${name} is not used. ${message}`),
    ...unknown.map(([name]) => `${SECTION}.${name} is not used. An editor can set ${listed(EDITOR_SETTINGS)}.`),
  ];
  return { settings, warnings };
}
