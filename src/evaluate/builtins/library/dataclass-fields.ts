// The fields of a dataclass, as its annotations and `field()` calls give them.
import type { Expression, Name } from "../../../syntax/tree/ast.ts";
import { contains, textAt, type Span } from "../../../text/span.ts";
import { words } from "../../../text/wording.ts";
import { mayBeDescriptor } from "../../effects/hooks.ts";
import { findInClasses } from "../../state/lineage.ts";
import { DeferredSlot, type Scope } from "../../state/scope.ts";
import { argumentsOf, importedName, native, type Class, type Slot, type Value } from "../../state/values.ts";
import { fits, type Model } from "../model.ts";

export interface Field {
  name: string;
  fallback: Slot | undefined;
  factory: Value | undefined;
  isInInit: boolean;
  isKeywordOnly: boolean | undefined;
  metadata: Value | undefined;
}

/** What each result of `field()` stands for. */
export const specifications = new WeakMap<Value, Omit<Field, "name">>();

export const field: Model = (invocation) => {
  const { at, keywords } = invocation;
  if (!fits(invocation, 0, 0, words("default default_factory init kw_only repr compare hash metadata")))
    return undefined;
  const [factory, init, keywordOnly, metadata] = words("default_factory init kw_only metadata").map(
    (name) => keywords.get(name)?.value,
  );
  const fallback = keywords.get("default");
  if (
    (fallback && (factory || mayBeDescriptor(fallback.value))) ||
    [init, keywordOnly].some((flag) => flag && flag.kind !== "bool")
  )
    return undefined;
  const made = native(() => undefined, argumentsOf(invocation), at);
  const isKeywordOnly = keywordOnly?.kind === "bool" ? keywordOnly.value : undefined;
  specifications.set(made, {
    fallback,
    factory,
    isInInit: init?.kind !== "bool" || init.value,
    isKeywordOnly,
    metadata,
  });
  return made;
};

interface Annotated {
  name: string;
  annotation: Expression;
}

/** Undefined if the annotations depend on which way the body ran. */
export function annotationsIn({ lexical }: Scope): Annotated[] | undefined {
  const statements = lexical.suites[0]!.statements();
  if (lexical.suites.length > 1 || lexical.bound.has("__annotations__")) return undefined;
  const found = statements.flatMap((statement) =>
    statement.kind === "assign" && statement.annotation && statement.isSimple
      ? [{ name: (statement.targets[0] as Name).name, annotation: statement.annotation }]
      : [],
  );
  return new Set(found.map(({ name }) => name)).size === found.length ? found : undefined;
}

const MARKERS = /\b(?:ClassVar|InitVar|KW_ONLY)\b/;

/** The marker that an annotation is, if it is not a plain type. It may have been imported under another name. */
function markerOf(body: Scope, annotation: Expression): string | undefined {
  const head = annotation.kind === "subscript" ? annotation.object : annotation;
  if (head.kind === "call" || head.kind === "conditional" || head.kind === "subscript") return "uncertain";
  const meant = head.kind === "name" ? body.home(head.name).variables.get(head.name)?.value : undefined;
  const name = meant && importedName(meant);
  const marker = MARKERS.exec(name ?? textAt(head))?.[0];
  // Whether a marker in a string or an alias counts depends on more than its name.
  const isCertain = name !== undefined ? name.endsWith(`.${textAt(head)}`) : head.kind === "attribute";
  return marker && (isCertain ? marker : "uncertain");
}

/** The fields that the class's own body adds. Undefined unless all of them are understood. */
export function ownFields(type: Class, annotated: Annotated[], at: Span): Field[] | undefined {
  const fields: Field[] = [];
  for (const { name, annotation } of annotated) {
    const marker = markerOf(type.body!, annotation);
    if (marker === "ClassVar") continue;
    const found = findInClasses(type.lineage, name, at);
    const specified = found && specifications.get(found.value);
    const isCode =
      found && (found.value.kind === "function" || "wrapped" in found.value || mayBeDescriptor(found.value));
    // Python writes the name into what `field()` gave, so that can serve one field only.
    const isShared = specified && (found.at !== found.value.at || !contains(type.at, found.at));
    if (marker || found?.maybe || isCode || isShared) return undefined;
    const plain = {
      fallback: found,
      factory: undefined,
      isInInit: true,
      isKeywordOnly: undefined,
      metadata: undefined,
    };
    fields.push({ name, ...(specified ?? plain) });
  }
  const hasStrayField = type.attributes
    .bindings()
    .some(
      ([name, found]) =>
        !(found instanceof DeferredSlot) &&
        specifications.has(found.value) &&
        !fields.some((each) => each.name === name),
    );
  return hasStrayField ? undefined : fields;
}
