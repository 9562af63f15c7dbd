import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SettingsLookup } from "../rules/settings-lookup.ts";
import type { Settings } from "../rules/settings.ts";
import { pathBelow } from "./paths.ts";
import { describeFailure, isRegularFile } from "./read-source.ts";

export type { SettingsFile } from "../rules/settings-lookup.ts";

function read(path: string): string | undefined {
  try {
    return isRegularFile(path) ? readFileSync(path, "utf8") : undefined;
  } catch (error) {
    throw new Error(describeFailure(error), { cause: error });
  }
}

/** Looks for settings on disk. */
export class SettingsFinder extends SettingsLookup {
  constructor(overrides?: Settings) {
    super({ dirname, join, resolve, pathBelow, read }, overrides);
  }
}
