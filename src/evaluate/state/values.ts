// Values with Python's meaning. Each knows, as `at`, the expression that made it.
import type { FunctionDefinition, Lambda } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import type { Cell } from "./heap.ts";
import type { Machine } from "./machine.ts";
import type { Origin } from "./origin.ts";
import { DATA } from "./origin.ts";
import type { Reason } from "./reasons.ts";
import type { Namespace, Scope } from "./scope.ts";

type Of<Kind extends string, Fields = unknown> = { readonly kind: Kind; readonly at: Span } & Readonly<Fields>;

/** A variable, attribute or item: its value, and the expression that was written there. */
export interface Slot {
  readonly value: Value;
  readonly at: Span;
  /** Set if the slot is filled on some paths only, to the reason. */
  readonly maybe?: Unknown | undefined;
}

export interface Entry extends Slot {
  readonly key: Value;
}

/** Equal for values that Python takes as the same key. */
export type Key = string | number | bigint | null | object;
export type Entries = Map<Key, Entry>;

/** A value that only running the file would tell. `at` is the root cause. */
export type Unknown = Of<
  "unknown",
  {
    reason: Reason;
    /** Objects of the project that it may be or contain, and that changing it may change. */
    holds: readonly Value[];
    /** All the values that it may be, if they are few. */
    options?: readonly Value[] | undefined;
    origin?: Origin | undefined;
    /** As a container's contents: unknown code has the container. */
    isShared?: boolean | undefined;
    /** A string that can be written as JSON, though not computed with. */
    text?: string | undefined;
  }
>;

export type Bool = Of<"bool", { value: boolean }>;
export type Int = Of<"int", { value: bigint }>;
export type Float = Of<"float", { value: number }>;
export type Str = Of<"str", { value: string }>;
export type Tuple = Of<"tuple", { items: readonly Slot[] }>;
export type List = Of<"list", { contents: Cell<Slot[] | Unknown> }>;
/** `isOrdered` marks an `OrderedDict`, which prints and compares in its own way. */
export type Dict = Of<"dict", { contents: Cell<Entries | Unknown>; isOrdered: boolean }>;
export type PySet = Of<"set", { contents: Cell<Entries | Unknown>; isFrozen: boolean }>;
export type Container = List | Dict | PySet;

/** A range, a view of a dict, a generator or the like. */
export type Stream = Of<
  "stream",
  { each(visit: (item: Slot) => void): void; holds: readonly Value[]; isLazy: boolean }
>;

export type PyFunction = Of<
  "function",
  { node: FunctionDefinition | Lambda; closure: Scope; defaults: readonly (Slot | undefined)[]; attributes: Namespace }
>;

export interface Invocation {
  readonly machine: Machine;
  readonly at: Span;
  readonly positional: readonly Slot[];
  readonly keywords: ReadonlyMap<string, Slot>;
  /** Where the call is written. Absent if a builtin makes it. */
  readonly scope?: Scope;
}

/** An object that is written in TypeScript. `call` gives undefined for arguments that it does not cover. */
export type Native = Of<
  "native",
  {
    call(invocation: Invocation): Value | undefined;
    holds: readonly Value[];
    /** Those of its attributes that are known. */
    known?: ReadonlyMap<string, Value>;
    /** In a class, it is bound to the instance as a function would be. */
    isMethod?: boolean;
  }
>;
export type Method = Of<"method", { self: Value; callee: Value }>;
export type Descriptor = Of<"property" | "staticmethod" | "classmethod", { wrapped: Value; setter?: Value }>;

export type Class = Of<
  "class",
  {
    name: string;
    /** Itself and then its bases from the project, in the order in which Python searches them. */
    lineage: readonly Class[];
    attributes: Namespace;
    /** A base, metaclass or hook whose effect is not modelled. */
    foreign: Unknown | undefined;
    /** A class that the host supplies, and that unknown code is taken to leave alone. */
    isSupplied?: boolean;
    checksAbstract?: boolean;
    /** The run of its body, unless it is supplied. */
    body?: Scope;
    /** For an enum, its members by name, aliases included. */
    members?: Map<string, EnumMember> | undefined;
  }
>;

export type Instance = Of<"instance", { type: Class; attributes: Namespace }>;
/** `isMixed` is set if the member also is a string or an integer. */
export type EnumMember = Of<
  "member",
  { type: Class; name: string; value: Value; isMixed: boolean; printsValue: boolean }
>;
/** A module of the project's or of the host's. */
export type PyModule = Of<"module", { attributes: Namespace }>;
export type Super = Of<"super", { self: Instance | Class; after: Class }>;
/** The variables of a scope, as `globals()` exposes them. */
export type Variables = Of<"variables", { attributes: Namespace }>;

export type Value =
  | Of<"none">
  | Bool
  | Int
  | Float
  | Str
  | Tuple
  | Container
  | Stream
  | PyFunction
  | Native
  | Method
  | Descriptor
  | Class
  | Instance
  | EnumMember
  | PyModule
  | Super
  | Variables
  | Unknown;

const NOTHING: readonly never[] = [];

export const none = (at: Span): Value => ({ kind: "none", at });
export const bool = (value: boolean, at: Span): Bool => ({ kind: "bool", at, value });
export const int = (value: bigint | number, at: Span): Int => ({ kind: "int", at, value: BigInt(value) });
export const str = (value: string, at: Span): Str => ({ kind: "str", at, value });
export const tuple = (items: readonly Slot[], at: Span): Tuple => ({ kind: "tuple", at, items });
export const slot = (value: Value, at: Span = value.at): Slot => ({ value, at, maybe: undefined });
export const valuesOf = (slots: readonly Slot[]): Value[] => slots.map(({ value }) => value);

export const float = (value: number, at: Span): Value =>
  Number.isFinite(value) ? { kind: "float", at, value } : unknown("not-finite", at, NOTHING, DATA);

export const native = (call: Native["call"], holds: readonly Value[], at: Span): Native => ({
  kind: "native",
  at,
  call,
  holds,
});

export const unknown = (reason: Reason, at: Span, within: readonly Value[] = NOTHING, origin?: Origin): Unknown => ({
  kind: "unknown",
  at,
  reason,
  holds: within.length === 0 ? NOTHING : objectsAmong(within),
  origin,
  // All unknowns have one layout, which keeps the engine's property lookups fast.
  options: undefined,
  isShared: undefined,
  text: undefined,
});

/** Another unknown with the same root cause. */
export const becauseOf = (cause: Unknown, within?: readonly Value[], origin?: Origin): Unknown =>
  unknown(cause.reason, cause.at, within, origin);

export const isUnknown = (thing: object | string | undefined): thing is Unknown =>
  typeof thing === "object" && (thing as Value).kind === "unknown";

export const isScalar = ({ kind }: Value): boolean =>
  kind === "str" || kind === "int" || kind === "bool" || kind === "none" || kind === "float";

/** Whether nothing of the project's can be reached from the value. */
export const isFlat = (value: Value): boolean => isScalar(value) || (isUnknown(value) && value.holds.length === 0);

/** The qualified name of something that was imported from outside the project, or of a builtin. */
export const importedName = (value: Value): string | undefined =>
  isUnknown(value) && value.origin?.kind === "import" ? value.origin.name : undefined;

/** The string or integer that an enum's member also is. Any other value is given back. */
export const unmixed = (value: Value): Value => (value.kind === "member" && value.isMixed ? value.value : value);

export const NO_KEYWORDS: ReadonlyMap<string, Slot> = new Map();

export const argumentsOf = ({ positional, keywords }: Invocation): Value[] =>
  valuesOf(keywords.size === 0 ? positional : [...positional, ...keywords.values()]);

export const isContainer = (value: Value): value is Container =>
  value.kind === "list" || value.kind === "dict" || value.kind === "set";

function objectsAmong(values: readonly Value[]): Value[] {
  const objects = new Set<Value>();
  for (const value of values) {
    if (value.kind === "unknown") for (const held of value.holds) objects.add(held);
    else if (!isScalar(value)) objects.add(value);
  }
  return [...objects];
}

/** The keys and values in a container's contents. */
export function membersOf(contents: readonly Slot[] | Entries | Unknown): readonly Value[] {
  if (isUnknown(contents)) return contents.holds;
  return contents instanceof Map
    ? [...contents.values()].flatMap(({ key, value }) => [key, value])
    : valuesOf(contents);
}

/** Whether two values are certain to be indistinguishable. */
export function isSame(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a.kind === "tuple" && b.kind === "tuple") {
    // Nested tuples are left out, so that this stays quick.
    const isSameItem = ({ value }: Slot, index: number): boolean =>
      value === b.items[index]!.value || (value.kind !== "tuple" && isSame(value, b.items[index]!.value));
    return a.items.length === b.items.length && a.items.every(isSameItem);
  }
  return a.kind === b.kind && isScalar(a) && Object.is((a as Str).value, (b as Str).value);
}
