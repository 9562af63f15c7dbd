// A file's docstring and the data in its variables, as they stand after import.
import { STAR_IMPORT } from "../evaluate/interpret/variables.ts";
import { docstringOf } from "../evaluate/operations/docstrings.ts";
import { isContainer, isScalar, isUnknown, slot, type Value } from "../evaluate/state/values.ts";
import type { Module } from "../syntax/lower/module.ts";
import { spanOf, type Span } from "../text/span.ts";
import type { JsonNode } from "../tool/json-node.ts";
import { snapshot } from "../tool/snapshot.ts";
import type { Surroundings } from "./environment.ts";
import { importFile } from "./model.ts";

export interface ModuleData {
  module: Module;
  docstring(): JsonNode | undefined;
  constants(): Map<string, JsonNode>;
}

const SET_BY_PYTHON = new Set(["__name__", "__doc__", STAR_IMPORT]);

/** The names in the module's `import`, `def` and `class` statements. */
function definedNames({ scope }: Module): Set<Span> {
  const names = new Set<Span>();
  for (const statement of scope.complete().suites.flatMap((suite) => suite.statements())) {
    if (statement.kind === "import")
      for (const name of [statement, ...statement.names.map(({ target }) => target)]) names.add(name);
    else if (statement.kind === "function" || statement.kind === "class" || statement.kind === "deferred")
      names.add(statement.target);
  }
  return names;
}

function mayBeData(value: Value): boolean {
  if (!isUnknown(value))
    return isScalar(value) || isContainer(value) || value.kind === "tuple" || value.kind === "member";
  return value.options?.some(mayBeData) ?? (value.origin?.kind !== "object" && value.reason !== "builtin");
}

export function readModuleData(module: Module, surroundings: Surroundings): ModuleData {
  const machine = importFile(module, surroundings);
  const { variables } = machine.globals;
  return {
    module,
    docstring() {
      const top = spanOf(module.file, 0, 0);
      const docstring = docstringOf(machine, module.body, top);
      return docstring.kind === "none" ? undefined : snapshot(machine, slot(docstring));
    },
    constants() {
      const defined = definedNames(module);
      const bindings = variables.bindings().filter(([name, { at }]) => !SET_BY_PYTHON.has(name) && !defined.has(at));
      return new Map(
        bindings.flatMap(([name, { value, at }]) =>
          mayBeData(value) ? [[name, snapshot(machine, variables.read(name, at)!)]] : [],
        ),
      );
    },
  };
}
