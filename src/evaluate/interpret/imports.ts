// `import`. The environment says where each module is. The project's own are evaluated, once each.
import { isAtLeast } from "../../syntax/scan/version.ts";
import type { Import } from "../../syntax/tree/ast.ts";
import { quote } from "../../text/diagnostic.ts";
import { spanOf, type Span } from "../../text/span.ts";
import { EXPORTS, FUNCTIONS } from "../builtins/index.ts";
import { store } from "../effects/escape.ts";
import { handOver } from "../effects/give-up.ts";
import { isListed } from "../effects/outside.ts";
import { shareNamespace } from "../effects/shared-state.ts";
import { guard, reraise } from "../operations/catching.ts";
import { collect } from "../operations/iteration.ts";
import type { ImportFailure, Location } from "../state/environment.ts";
import type { Frame, Machine } from "../state/machine.ts";
import { isEcho } from "../state/reasons.ts";
import { ModuleScope, Namespace } from "../state/scope.ts";
import { becauseOf, isFlat, isUnknown, slot, unknown, valuesOf, type Value } from "../state/values.ts";
import { changeAttribute, findAttribute } from "./attributes.ts";
import { outsideValue } from "./outside.ts";
import { executeModule } from "./statements.ts";
import { STAR_IMPORT, writeName } from "./variables.ts";

export function executeImport(frame: Frame, node: Import): void {
  const { machine, scope } = frame;
  const { from, names } = node;
  const importer = scope.module.location;
  if (from === undefined) {
    for (const { name, target, isAliased } of names) {
      const { modules } = importChain(machine, name, importer, [], node);
      const module = modules.at(isAliased ? -1 : 0)!;
      writeName(
        frame,
        target.name,
        slot(isUnknown(module) && module.reason === "outside" ? { ...module, at: target } : module, target),
      );
    }
    return;
  }
  const { modules, last } = importChain(
    machine,
    from,
    importer,
    names.map(({ name }) => name),
    node,
  );
  const source: Source = { name: from, module: modules.at(-1)!, location: last, importer, node };
  for (const { name, target } of names) {
    if (name === "*") importEverything(frame, source);
    else writeName(frame, target.name, slot(importMember(machine, source, name, target), target));
  }
}

export const importModule = (machine: Machine, name: string, at: Span): Value =>
  importChain(machine, name, undefined, [], at).modules.at(-1)!;

/** The module of a `from` import. */
interface Source {
  name: string;
  module: Value;
  /** Absent if the import has failed. */
  location: Location | undefined;
  importer: Location | undefined;
  node: Span;
}

const failImport = (machine: Machine, failure: ImportFailure, at: Span): void =>
  machine.failOnHost({ ...failure, at, cause: "import" });

/** Imports the packages on the way to a module, and then the module. */
function importChain(
  machine: Machine,
  name: string,
  importer: Location | undefined,
  members: readonly string[],
  at: Span,
): { modules: Value[]; last: Location | undefined } {
  const { chain, failure } = machine.environment.findModule(name, importer, members);
  if (failure) failImport(machine, failure, at);
  if (chain.length === 0)
    return { modules: [unknown(machine.environment.isHosted ? "raises" : "outside", at)], last: undefined };
  const last = chain.at(-1)!;
  if (last.kind === "outside" && !last.isStandard && !machine.catcher && !failure)
    machine.environment.onImport?.(last, members, at);
  const modules: Value[] = [];
  for (const location of chain) {
    const { module, isNew } = load(machine, location, at);
    const parent = modules.at(-1);
    if (parent && isNew && location.kind !== "outside")
      changeAttribute(machine, parent, location.name, slot(module, at), at);
    modules.push(module);
  }
  return { modules, last };
}

function load(machine: Machine, location: Location, at: Span): { module: Value; isNew: boolean } {
  if (location.kind === "outside") {
    if (!location.isInstalled) handOver(machine, [], at);
    return { module: outsideValue(machine, location.key, location.isStandard, at), isNew: false };
  }
  const loaded = machine.modules.get(location.key);
  if (loaded && !loaded.maybe) return { module: loaded.value, isNew: false };
  const create = (): Value => createModule(machine, location, at);
  if (!loaded) return { module: create(), isNew: true };
  // On some paths it has been imported already.
  const module = machine.paths.choose(loaded.maybe!, [() => loaded.value, create]);
  store(machine, machine.modules, location.key, slot(module, at));
  return { module, isNew: true };
}

function createModule(machine: Machine, location: Exclude<Location, { kind: "outside" }>, at: Span): Value {
  const syntax = location.kind === "project" ? location.syntax : undefined;
  const scope = syntax && new ModuleScope(machine.heap, syntax, location);
  const attributes = scope?.variables ?? new Namespace(machine.heap);
  const module: Value = { kind: "module", at, attributes };
  for (const name of location.kind === "supplied" ? location.members : []) {
    const value = machine.environment.suppliedValue(name) ?? unknown("outside", at);
    machine.heap.set(attributes.variable(name), slot(value, at));
  }
  // What the host supplies is made anew each time, so that exposing the project's modules leaves it alone.
  if (location.kind === "project") store(machine, machine.modules, location.key, slot(module, at));
  if (scope) runModule(machine, scope, location.key, at);
  return module;
}

function runModule(machine: Machine, scope: ModuleScope, key: string, at: Span): void {
  const { file, text } = scope.syntax;
  const outer = machine.importSite;
  machine.importSite ??= machine.importSites.get(at.file) ?? at;
  if (!machine.importSites.has(file)) {
    machine.importSites.set(file, machine.importSite);
    machine.budget.allowFor(text.length);
  }
  const run = (): void => {
    executeModule(machine, scope);
    shareNamespace(machine, key, scope.variables, spanOf(file, 0, 0));
  };
  // Python forgets a module that raises.
  const onException = (type: string | undefined): void => {
    store(machine, machine.modules, key, undefined);
    reraise(machine, type, at);
  };
  try {
    if (machine.catcher) guard(machine, run, () => {}, onException);
    else run();
  } finally {
    machine.importSite = outer;
  }
}

function importMember(machine: Machine, source: Source, name: string, at: Span): Value {
  const { module, location, node } = source;
  const { environment } = machine;
  if (isUnknown(module) && module.options) {
    const arms = module.options.map((option) => () => importMember(machine, { ...source, module: option }, name, at));
    return machine.paths.choose(module, arms);
  }
  if (location?.kind === "outside") return importOutsideMember(machine, location, name, at);
  if (!location) return environment.suppliedValue(name) ?? module;
  const found = findAttribute(machine, module, name, at);
  if (found && !found.maybe) return found.value;

  const submodule = source.name.endsWith(".") ? source.name + name : `${source.name}.${name}`;
  const isPackage = location.kind === "project" && location.isPackage;
  const { chain, failure } = isPackage
    ? environment.findModule(submodule, source.importer, [])
    : { chain: [], failure: undefined };
  const isThere = chain.length > 0 || (failure && failure.type !== "ModuleNotFoundError");
  const imported = (): Value => importChain(machine, submodule, source.importer, [], node).modules.at(-1)!;
  if (found) {
    machine.mayRaise(at);
    return isThere ? machine.paths.choose(found.maybe!, [() => found.value, imported]) : found.value;
  }
  if (isThere) return imported();
  // A cycle that fails here may work if another of the host's files has entered it elsewhere.
  const isRunning =
    location.kind === "project" && location.syntax && !machine.sharedState.some(({ key }) => key === location.key);
  if (isRunning && machine.catcher) return handOver(machine, [module], at, "shared-state");
  failImport(machine, { type: "ImportError", message: `${quote(source.name)} has no ${quote(name)}.` }, at);
  return unknown(environment.isHosted ? "raises" : "outside", at);
}

function importOutsideMember(
  machine: Machine,
  { key, isStandard }: Location & { kind: "outside" },
  name: string,
  at: Span,
): Value {
  const { pythonVersion } = machine.environment;
  const qualified = `${key}.${name}`;
  const since = isStandard ? EXPORTS.get(key)?.get(name) : undefined;
  if (since && !isAtLeast(pythonVersion, since)) {
    failImport(
      machine,
      { type: "ImportError", message: `In Python ${pythonVersion}, ${quote(key)} has no ${quote(name)}.` },
      at,
    );
  } else if (key !== "__future__" && !since && !(isStandard && isLasting(qualified))) machine.mayRaise(at);
  return machine.environment.suppliedValue(name) ?? outsideValue(machine, qualified, isStandard, at);
}

/** Whether every version has this member of the standard library. */
const isLasting = (name: string): boolean => FUNCTIONS.has(name) || isListed(name);

/** The names that `from module import *` takes, if they are known. */
function publicNames(machine: Machine, { module, location, node }: Source): string[] | undefined {
  if (location?.kind === "outside") {
    const exported = location.isStandard ? EXPORTS.get(location.key) : undefined;
    const { pythonVersion } = machine.environment;
    return exported && [...exported].filter(([, since]) => isAtLeast(pythonVersion, since)).map(([name]) => name);
  }
  if (module.kind !== "module" || module.attributes.exposure.state || module.attributes.get(STAR_IMPORT))
    return undefined;
  const listed = module.attributes.get("__all__");
  if (!listed) return module.attributes.bindings().flatMap(([name]) => (name.startsWith("_") ? [] : [name]));
  const items = listed.maybe ? listed.maybe : collect(machine, listed.value, node);
  const names = isUnknown(items) ? undefined : valuesOf(items);
  return names?.every((name) => name.kind === "str") ? names.map(({ value }) => value) : undefined;
}

function importEverything(frame: Frame, source: Source): void {
  const { machine, scope } = frame;
  const { module, node } = source;
  if (isUnknown(module) && module.options)
    return machine.paths.branch(
      module,
      module.options.map((option) => () => importEverything(frame, { ...source, module: option })),
    );
  const names = publicNames(machine, source);
  for (const name of names ?? []) {
    machine.budget.spend(1);
    const bind = (): void => writeName(frame, name, slot(importMember(machine, source, name, node), node));
    const maybe = module.kind === "module" ? module.attributes.get(name)?.maybe : undefined;
    if (maybe) machine.paths.branch(maybe, [() => {}, bind]);
    else bind();
  }
  if (names) return;

  // Any public name may have been replaced, by anything that the module has.
  const cause = unknown(isUnknown(module) && isEcho(module.reason) ? module.reason : "star-import", node);
  if (!isFlat(module)) handOver(machine, [module], node);
  for (const [name, { value, at }] of scope.variables.bindings()) {
    machine.budget.spend(1);
    const isKept = name.startsWith("_") || (value.kind === "class" && value.isSupplied);
    if (!isKept) writeName(frame, name, slot(becauseOf(cause, [value]), at));
  }
  writeName(frame, STAR_IMPORT, slot(cause));
}
