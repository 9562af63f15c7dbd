import type { ImportOrigin } from "../project/module-finder.ts";
import type { Pieces } from "../syntax/pieces.ts";
import type { LexicalScope } from "../syntax/tree/lexical-scope.ts";
import { rangeOf } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
import { isHarmless } from "./optional.ts";
import { sitesMatching } from "./sites.ts";

export interface ModuleImport {
  /** As written: `a.b` for `import a.b` and for `from a.b import c`. A relative import keeps its dots. */
  module: string;
  /** `package` is what pip must install. */
  origin: ImportOrigin;
  /** The file works without the module. */
  isOptional: boolean;
  /** The import statement. */
  range: Range;
}

export function importsIn(
  root: LexicalScope,
  pieces: Pieces,
  originOf: (module: string) => ImportOrigin,
): ModuleImport[] {
  return sitesMatching(root, /import\b/, pieces).flatMap((site) => {
    const { statement } = site;
    if (statement.kind !== "import") return [];
    const modules = statement.from === undefined ? statement.names.map(({ name }) => name) : [statement.from];
    const isOptional = isHarmless("ModuleNotFoundError", site);
    return modules.map((module) => ({ module, origin: originOf(module), isOptional, range: rangeOf(statement) }));
  });
}
