// What a file says about itself and what it needs, apart from its agents.
import type { ModuleData } from "../agent/constants.ts";
import type { ImportOrigin } from "../project/module-finder.ts";
import { Pieces } from "../syntax/pieces.ts";
import { LimitExceeded } from "../syntax/scan/errors.ts";
import { rangeOf } from "../text/diagnostic.ts";
import { toReading, type Reading } from "../tool/reading.ts";
import { environmentOf, type EnvironmentUse } from "./environment.ts";
import { importsIn, type ModuleImport } from "./imports.ts";

export interface Description {
  /** Null if the file has none. */
  docstring: Reading | null;
  /** The module-level variables that hold data, as they stand after import. */
  constants: Record<string, Reading>;
  /** In source order, with those inside functions. */
  imports: ModuleImport[];
  /** The reads of environment variables, in source order, with those inside functions. */
  environment: EnvironmentUse[];
}

const nothing = (): Description => ({ docstring: null, constants: {}, imports: [], environment: [] });

/** A file that is past a limit has no data, and nothing is said about it. */
export function describe(data: ModuleData | undefined, originOf: (module: string) => ImportOrigin): Description {
  if (!data) return nothing();
  try {
    const { scope } = data.module;
    const pieces = new Pieces();
    const [docstring, constants] = [data.docstring(), data.constants()];
    return {
      docstring: docstring ? toReading(docstring, rangeOf) : null,
      constants: Object.fromEntries([...constants].map(([name, json]) => [name, toReading(json, rangeOf)])),
      imports: importsIn(scope, pieces, originOf),
      environment: environmentOf(scope, pieces, constants),
    };
  } catch (error) {
    if (error instanceof LimitExceeded) return nothing();
    throw error;
  }
}
