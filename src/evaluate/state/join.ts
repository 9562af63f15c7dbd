// Combines the states in which several paths left a cell: what they disagree on becomes unknown.
import type { Budget } from "./budget.ts";
import type { Origin } from "./origin.ts";
import { commonOrigin, DATA } from "./origin.ts";
import {
  becauseOf,
  isContainer,
  isSame,
  isScalar,
  isUnknown,
  membersOf,
  type Entries,
  type Slot,
  type Unknown,
  type Value,
} from "./values.ts";

const MOST_OPTIONS = 4;

/** A variable, a namespace's status, or a container's contents. */
export type State = Slot | Slot[] | Entries | Unknown | undefined;

/** Each method returns its first argument if that already covers the second. Loops end by that. */
export class Joiner {
  constructor(
    private readonly cause: Unknown,
    private readonly budget: Budget,
    /** If given, an unknown may hold no new objects. They are put here, for the caller to give up on. */
    private readonly spilled?: Value[],
  ) {}

  states(a: State, b: State): State {
    if (a === b) return a;
    if (Array.isArray(a) && Array.isArray(b)) return this.lists(a, b);
    if (a instanceof Map && b instanceof Map) return this.entries(a, b);
    const either = (a ?? b)!;
    if ("value" in either) return this.slots(a as Slot | undefined, b as Slot | undefined);
    return a && b ? this.lost(a as Unknown, b as Unknown) : either;
  }

  private slots<S extends Slot>(a: S | undefined, b: S | undefined): S {
    if (!a || !b) {
      const only = (a ?? b)!;
      return only.maybe ? only : withValue(only, only.value, this.cause);
    }
    if (a === b) return a;
    const value = this.values(a.value, b.value);
    const maybe = a.maybe ?? b.maybe;
    return value === a.value && maybe === a.maybe ? a : withValue(a, value, maybe);
  }

  private values(a: Value, b: Value): Value {
    if (isSame(a, b)) return a;
    const joined = this.unknowns(this.asUnknown(a), this.asUnknown(b));
    const options = this.spilled ? undefined : unite(optionsOf(a), optionsOf(b));
    if (joined === a && options?.length === a.options?.length && a.text === undefined) return a;
    return { ...becauseOf(joined), holds: joined.holds, origin: joined.origin, options };
  }

  private asUnknown(value: Value): Unknown {
    return isUnknown(value)
      ? value
      : becauseOf(this.cause, [value], isScalar(value) || isContainer(value) ? DATA : undefined);
  }

  private unknowns(a: Unknown, b: Unknown): Unknown {
    this.budget.spend(a.holds.length + b.holds.length);
    const held = new Set(a.holds);
    const fresh = b.holds.filter((object) => !held.has(object));
    if (this.spilled) for (const object of fresh.splice(0)) this.spilled.push(object);
    const origin = commonOrigin(plainOrigin(a), plainOrigin(b));
    const isShared = a.isShared || b.isShared;
    if (fresh.length === 0 && origin === a.origin && !isShared === !a.isShared) return a;
    return { ...becauseOf(a), holds: [...a.holds, ...fresh], origin, isShared };
  }

  private lost(a: Slot[] | Entries | Unknown, b: Slot[] | Entries | Unknown): Unknown {
    const blur = (contents: typeof a): Unknown =>
      isUnknown(contents) ? contents : becauseOf(isUnknown(b) ? b : this.cause, membersOf(contents));
    return this.unknowns(blur(a), blur(b));
  }

  private lists(a: Slot[], b: Slot[]): State {
    this.budget.spend(a.length + b.length);
    if (a.length !== b.length) return this.lost(a, b);
    const items = a.map((item, index) => this.slots(item, b[index]));
    return items.every((item, index) => item === a[index]) ? a : items;
  }

  private entries(a: Entries, b: Entries): State {
    this.budget.spend(a.size + b.size);
    const order = new Map([...new Set([...a.keys(), ...b.keys()])].map((key, index) => [key, index]));
    let reached = -1;
    for (const [key, entry] of b) {
      if (order.get(key)! < reached || !isSame((a.get(key) ?? entry).key, entry.key)) return this.lost(a, b);
      reached = order.get(key)!;
    }
    const joined: Entries = new Map([...order.keys()].map((key) => [key, this.slots(a.get(key), b.get(key))]));
    return [...joined].every(([key, entry]) => entry === a.get(key)) ? a : joined;
  }
}

/** A copy of a variable's slot or a dict's entry. */
function withValue<S extends Slot>(original: S, value: Value, maybe: Unknown | undefined): S {
  const { at } = original;
  return ("key" in original ? { key: original.key, value, at, maybe } : { value, at, maybe }) as S;
}

/** The attribute that a value was read as says nothing about another, but that both are data still holds. */
const plainOrigin = ({ origin }: Unknown): Origin | undefined =>
  origin?.kind !== "attribute" ? origin : origin.isOfData ? DATA : undefined;

const optionsOf = (value: Value): readonly Value[] | undefined => (isUnknown(value) ? value.options : [value]);

function unite(a: readonly Value[] | undefined, b: readonly Value[] | undefined): Value[] | undefined {
  if (!a || !b) return undefined;
  const all = [...a, ...b.filter((option) => !a.some((other) => isSame(option, other)))];
  return all.length <= MOST_OPTIONS ? all : undefined;
}
