// `dataclasses`.
import type { Expression } from "../../../syntax/tree/ast.ts";
import { textAt, type Span } from "../../../text/span.ts";
import { words } from "../../../text/wording.ts";
import { store } from "../../effects/escape.ts";
import { handOver } from "../../effects/give-up.ts";
import { newDict, putEntry } from "../../operations/containers.ts";
import { definesAny, doubtAbout, findInClasses } from "../../state/lineage.ts";
import { DATA } from "../../state/origin.ts";
import type { ModuleScope } from "../../state/scope.ts";
import {
  argumentsOf,
  becauseOf,
  isContainer,
  isScalar,
  native,
  NO_KEYWORDS,
  none,
  slot,
  str,
  tuple,
  unknown,
  type Bool,
  type Class,
  type Invocation,
  type Slot,
  type Value,
} from "../../state/values.ts";
import { record, taking, type Library, type Model } from "../model.ts";
import { deepCopy } from "./copy.ts";
import { annotationsIn, field, ownFields, specifications, type Field } from "./dataclass-fields.ts";

const FIELDS = "__dataclass_fields__";

/** The fields that each value of `__dataclass_fields__` stands for. */
const fieldLists = new WeakMap<Value, Field[]>();

/** Undefined if the value is not known to be a dataclass or an instance of one. */
function fieldsOf(value: Value, at: Span): Field[] | undefined {
  const type = value.kind === "instance" ? value.type : value;
  const found = type.kind === "class" ? findInClasses(type.lineage, FIELDS, at) : undefined;
  return found && fieldLists.get(found.value);
}

function initializer(fields: Field[], isFrozen: boolean, hasPostInit: boolean): Model {
  const parameters = fields.filter(({ isInInit }) => isInInit);
  const byPosition = parameters.filter(({ isKeywordOnly }) => !isKeywordOnly);
  return ({ machine, at, positional: [self, ...positional], keywords }) => {
    if (self?.value.kind !== "instance") return undefined;
    const given = new Map(positional.map((argument, index) => [byPosition[index]?.name, argument]));
    const isKnown = (name: string): boolean => !given.has(name) && parameters.some((each) => each.name === name);
    const isGiven = ({ name, fallback, factory }: Field): unknown =>
      given.get(name) ?? keywords.get(name) ?? fallback ?? factory;
    if (given.has(undefined) || ![...keywords.keys()].every(isKnown) || !parameters.every(isGiven))
      return machine.fail("TypeError", "does not fit the fields of the dataclass", at);
    const { getAttribute, changeAttribute } = machine.interpreter;
    for (const { name, fallback, factory, isInInit } of fields) {
      const argument = isInInit ? (given.get(name) ?? keywords.get(name) ?? fallback) : undefined;
      const value = argument ?? (factory && slot(machine.callWith(factory, [], at)));
      if (value && isFrozen) store(machine, self.value.attributes, name, value);
      else if (value) changeAttribute(machine, self.value, name, value, at);
    }
    if (hasPostInit) machine.callWith(getAttribute(machine, self.value, "__post_init__", at), [], at);
    return none(at);
  };
}

/** A string annotation makes `dataclass` look for the class's module in `sys.modules`. */
function needsModule({ syntax }: ModuleScope, annotation: Expression): boolean {
  const text = syntax.postponesAnnotations ? textAt(annotation) : annotation.kind === "string" ? annotation.value : "";
  return /^\s*\w+\b(?!\s*\.)/.test(text);
}

/** Why Python refuses these fields, if it does. */
function refusalOf(fields: Field[]): [type: string, message: string] | undefined {
  if (
    fields.some(
      ({ fallback }) =>
        fallback && isContainer(fallback.value) && !(fallback.value.kind === "set" && fallback.value.isFrozen),
    )
  )
    return [
      "ValueError",
      "is given a field whose default is a list, a dict or a set, in place of `field(default_factory=...)`",
    ];
  const hasDefault = fields
    .filter(({ isInInit, isKeywordOnly }) => isInInit && !isKeywordOnly)
    .map(({ fallback, factory }) => (fallback ?? factory) !== undefined);
  const isOutOfOrder = hasDefault.includes(true) && hasDefault.lastIndexOf(false) > hasDefault.indexOf(true);
  return isOutOfOrder ? ["TypeError", "is given a field without a default after one with a default"] : undefined;
}

const OPTIONS = words("frozen kw_only eq order repr unsafe_hash");
/** What the decorator adds, and whose results are not modelled. */
const UNMODELLED_METHODS = words("__eq__ __repr__ __replace__");
const UNMODELLED_DATA = words("__hash__ __match_args__ __dataclass_params__");

function define({ machine, at }: Invocation, type: Class, options: ReadonlyMap<string, Slot>): Value {
  const { heap } = machine;
  const annotated = type.body && annotationsIn(type.body);
  const module = type.body?.module;
  if (module === machine.globals && annotated?.some(({ annotation }) => needsModule(module, annotation))) {
    const message = "looks the module up in `sys.modules`, since the class has annotations that are strings";
    if (machine.catcher) machine.mayRaise(at);
    else machine.failOnHost({ type: "AttributeError", message, at, cause: "unregistered" });
  }
  const isSet = (name: string): boolean => (options.get(name)?.value as Bool | undefined)?.value === true;
  const areKnown = [...options].every(([name, { value }]) => OPTIONS.includes(name) && value.kind === "bool");
  const isPlain = areKnown && !doubtAbout(type) && !type.members && !type.attributes.get(FIELDS);
  const own = isPlain && annotated ? ownFields(type, annotated, at) : undefined;
  if (!own) return becauseOf(handOver(machine, [type], at, "not-modelled"), [type]);

  const inherited = type.lineage
    .slice(1)
    .toReversed()
    .flatMap((base) => fieldsOf(base, at) ?? []);
  const added = own.map((each) => ({ ...each, isKeywordOnly: each.isKeywordOnly ?? isSet("kw_only") }));
  const fields = [...new Map([...inherited, ...added].map((each) => [each.name, each])).values()];
  const refusal = refusalOf(fields);
  if (refusal) return machine.fail(...refusal, at);
  // Frozen and unfrozen classes do not mix, and a default may be unhashable.
  machine.mayRaise(at);

  const set = (name: string, value: Slot | undefined): void => heap.set(type.attributes.variable(name), value);
  const held = fields.flatMap(({ fallback, factory, metadata }) =>
    [fallback?.value, factory, metadata].filter((each) => each !== undefined),
  );
  const add = (name: string, model: Model): void => {
    if (!type.attributes.get(name)) set(name, slot({ ...native(model, held, at), isMethod: true }));
  };
  for (const { name, fallback } of own)
    if (specifications.has(type.attributes.get(name)?.value ?? type)) set(name, fallback);
  add("__init__", initializer(fields, isSet("frozen"), definesAny(type, ["__post_init__"])));
  const ordering = isSet("order") ? words("__lt__ __le__ __gt__ __ge__") : [];
  for (const name of [FIELDS, ...UNMODELLED_METHODS, ...ordering]) add(name, () => undefined);
  if (isSet("frozen")) add("__setattr__", () => undefined);
  if (type.attributes.get("__doc__")?.value.kind === "none")
    set("__doc__", slot(unknown("not-modelled", at, [], DATA)));
  for (const name of UNMODELLED_DATA)
    if (!type.attributes.get(name)) set(name, slot(unknown("not-modelled", at, [], DATA)));
  fieldLists.set(type.attributes.get(FIELDS)!.value, fields);
  return type;
}

const dataclass: Model = (invocation) => {
  const decorate = taking(1, 1, (call, type) =>
    type.kind === "class" ? define(call, type, invocation.keywords) : undefined,
  );
  const { at, positional } = invocation;
  return positional.length === 0
    ? native(decorate, argumentsOf(invocation), at)
    : decorate({ ...invocation, keywords: NO_KEYWORDS });
};

const asdict = taking(1, 1, ({ machine, at }, root) => {
  if (root.kind !== "instance") return undefined;
  return deepCopy(machine, root, undefined, (value, copy) => {
    const fields = value.kind === "instance" ? fieldsOf(value, at) : undefined;
    if (value.kind !== "instance" || !fields) return undefined;
    const dict = newDict(machine, at);
    for (const { name } of fields) {
      const inherited = findInClasses(value.type.lineage, name, at);
      const found = value.attributes.read(name, at) ?? inherited;
      const isPlain =
        !inherited ||
        isScalar(inherited.value) ||
        inherited.value.kind === "tuple" ||
        inherited.value.kind === "member";
      const copied = found && !found.maybe && isPlain ? copy(found.value) : undefined;
      if (!copied) return undefined;
      putEntry(machine, dict, str(name, at), slot(copied, found!.at));
    }
    return dict;
  });
});

const fields = taking(1, 1, ({ at }, value) => {
  const described = fieldsOf(value, at)?.map(({ name, fallback, factory, metadata }) => {
    const known = record({ name: str(name, at), ...(fallback && { default: fallback.value }) }, at);
    return slot({ ...known, holds: [...known.holds, ...[factory, metadata].filter((each) => each !== undefined)] });
  });
  return described && tuple(described, at);
});

export const DATACLASSES: Library = {
  functions: {
    "dataclasses.asdict": asdict,
    "dataclasses.dataclass": dataclass,
    "dataclasses.field": field,
    "dataclasses.fields": fields,
  },
};
