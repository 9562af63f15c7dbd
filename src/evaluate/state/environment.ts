// What the evaluator's caller tells it about the world around the file.
import type { Module } from "../../syntax/lower/module.ts";
import type { PythonVersion } from "../../syntax/scan/version.ts";
import type { Call, Expression } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import type { Machine } from "./machine.ts";
import type { Class, Invocation, PyFunction, Unknown, Value } from "./values.ts";

/** Where an import finds one module. Locations with the same `key` are the same module. `name` is the last part of its name. */
export type Location =
  /** A file of the project's, or a folder without an `__init__.py`. */
  | { kind: "project"; key: string; name: string; syntax: Module | undefined; isPackage: boolean }
  /** A module that the host makes up. It has these members and no others. */
  | { kind: "supplied"; key: string; name: string; members: readonly string[] }
  | { kind: "outside"; key: string; isStandard: boolean; isInstalled: boolean };

/** Why an import is certain to raise. */
export interface ImportFailure {
  type: "ImportError" | "ModuleNotFoundError" | "SyntaxError";
  /** One or more sentences. */
  message: string;
  /** The place in another file that causes it. */
  source?: Span | undefined;
}

export interface Resolution {
  /** The packages on the way, and then the module. With a `failure`, what the author probably meant, if anything. */
  chain: Location[];
  failure?: ImportFailure | undefined;
}

export interface Environment {
  readonly pythonVersion: PythonVersion;
  /** False if the version is only a default. A value that another version would change is then unknown. */
  readonly isVersionStated: boolean;
  /** Whether a host loads the file by its path, so that it has no package and is not in `sys.modules`. */
  readonly isHosted: boolean;
  /** `name` may start with dots. `members` are those of `from name import ...`. */
  findModule(name: string, importer: Location | undefined, members: readonly string[]): Resolution;
  /** The host's own value of this name. It needs no import, and stands in for one that leads elsewhere. */
  suppliedValue(name: string): Value | undefined;
  /** The variables of imported modules that other files change, as `sharedVariable` names them. */
  readonly disturbed?: ReadonlySet<string> | undefined;
  /** Whether the file may also run as a program, so that its `__main__` block counts. */
  readonly mayBeMain?: boolean;
  /** Whether a name that the file never defines is unknown, in place of raising a NameError. */
  readonly allowsUndefinedNames?: boolean;
  /** Hears of each function that is made. */
  onFunction?(made: PyFunction): void;
  /** Hears of each call, and gives the arguments that an unknown callee only keeps. `spread` hides some arguments. */
  onCall?(node: Call, invocation: Invocation, spread: Unknown | undefined): readonly Value[];
  /** May run a callback that is due. If it does, and says so, what the callback mentions does not escape. */
  followCallback?(callback: PyFunction): boolean;
  /** Hears of each class statement that runs. */
  onClass?(type: Class): void;
  /** Hears of each module from outside that is imported where no `try` waits. */
  onImport?(location: Location & { kind: "outside" }, members: readonly string[], at: Span): void;
  /** Hears of each expression's value. */
  onValue?: ((node: Expression, value: Value, machine: Machine) => void) | undefined;
}
