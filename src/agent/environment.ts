// The world in which a file is evaluated: its host, its Python, and the files beside it.
import { createMachine } from "../evaluate/interpret/index.ts";
import type { Environment } from "../evaluate/state/environment.ts";
import type { Machine } from "../evaluate/state/machine.ts";
import type { Class } from "../evaluate/state/values.ts";
import type { ProjectFiles } from "../project/files.ts";
import { ModuleFinder } from "../project/module-finder.ts";
import type { Module } from "../syntax/lower/module.ts";
import type { PythonVersion } from "../syntax/scan/version.ts";
import { createBase } from "./basic-agent.ts";
import { BASE_NAME, type Host } from "./hosts.ts";

export interface Surroundings {
  host: Host;
  pythonVersion: PythonVersion;
  isVersionStated: boolean;
  /** Absent if the other files cannot be read. */
  files: ProjectFiles | undefined;
  /** The variables of imported modules that other files change. */
  disturbed: ReadonlySet<string> | undefined;
}

export const finderFor = (
  filename: string,
  { host, pythonVersion, files }: Surroundings,
  isHosted: boolean,
): ModuleFinder => new ModuleFinder(filename, host.imports, isHosted, pythonVersion, files);

/** A machine for the file, as the host loads it or else as Python imports it. */
export function machineFor(
  module: Module,
  surroundings: Surroundings,
  isHosted: boolean,
  listeners: Partial<Environment> = {},
): { machine: Machine; base: Class } {
  const { host, pythonVersion, isVersionStated, disturbed } = surroundings;
  const finder = finderFor(module.file.path, surroundings, isHosted);
  const machine = createMachine(module, {
    pythonVersion,
    isVersionStated,
    isHosted,
    disturbed,
    findModule: (name, importer, members) => finder.find(name, importer, members),
    suppliedValue: (name) => (name === BASE_NAME ? base : undefined),
    ...listeners,
  });
  const base = createBase(machine, host);
  return { machine, base };
}
