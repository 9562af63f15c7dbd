// A value as it stood when it was read, in the terms of JSON, and with the place of every part.
import { MOST_VALUE_DEPTH, TOO_LARGE } from "../evaluate/budget.ts";
import type { Machine } from "../evaluate/machine.ts";
import { reprOf } from "../evaluate/text/repr.ts";
import { isUnknown, unknown, type Entries, type Slot, type Unknown, type Value } from "../evaluate/values.ts";
import type { Expression } from "../syntax/ast.ts";
import type { Span } from "../text/span.ts";

interface Placed {
  /** The expression written at this position, which may be just a name. */
  at: Span;
  /** The expression that made the value. */
  origin: Span;
}

export type Scalar = Placed & { kind: "scalar"; value: string | number | boolean | null };
export type Text = Scalar & { value: string };
export type Items = Placed & { kind: "list" | "tuple"; items: Datum[] };
export type Mapping = Placed & { kind: "dict"; members: Map<string, Member> };
export type Hole = Placed & { kind: "hole"; cause: Unknown; isSet?: boolean };
export type Datum = Scalar | Items | Mapping | Hole;

export interface Member {
  keyAt: Span;
  isTextKey: boolean;
  value: Datum;
}

const MOST_PARTS = 200_000;
const MOST_TEXT = 16_000_000;
/** In proportion to the memory that each takes in a report, where a hole also has a range and a diagnostic. */
const [STEPS_PER_PART, STEPS_PER_HOLE] = [4, 100];

export const hole = (cause: Unknown, at: Span): Hole => ({ kind: "hole", at, origin: at, cause });

export const isText = (datum: Datum | undefined): datum is Text =>
  datum?.kind === "scalar" && typeof datum.value === "string";

export const isItems = (datum: Datum | undefined): datum is Items => datum?.kind === "list" || datum?.kind === "tuple";

export const member = (datum: Datum | undefined, key: string): Datum | undefined =>
  datum?.kind === "dict" ? datum.members.get(key)?.value : undefined;

/** The syntax of a datum's `at` or `origin`. */
export const syntaxAt = (span: Span): Expression | undefined => ("kind" in span ? (span as Expression) : undefined);

export function partsOf(datum: Datum): Datum[] {
  const parts = [datum];
  for (const part of parts) {
    if (isItems(part)) for (const item of part.items) parts.push(item);
    else if (part.kind === "dict") part.members.forEach(({ value }) => parts.push(value));
  }
  return parts;
}

export function snapshot(machine: Machine, slot: Slot): Datum {
  const reader = new Snapshot(machine);
  const datum = reader.read(slot);
  return reader.isTooLarge ? hole(unknown(TOO_LARGE, slot.at), slot.at) : datum;
}

class Snapshot {
  private parts = 0;
  private characters = 0;
  private readonly ancestors: Value[] = [];

  constructor(private readonly machine: Machine) {}

  get isTooLarge(): boolean {
    return this.parts > MOST_PARTS || this.characters > MOST_TEXT;
  }

  read(slot: Slot): Datum {
    this.parts++;
    const datum = this.convert(slot);
    this.machine.budget.spend(datum.kind === "hole" && !this.isTooLarge ? STEPS_PER_HOLE : STEPS_PER_PART);
    return datum;
  }

  private convert({ value, at, maybe }: Slot): Datum {
    const origin = value.at;
    if (maybe) return hole(isUnknown(value) ? value : maybe, at);
    switch (value.kind) {
      case "str":
        return { kind: "scalar", at, origin, value: this.count(value.value) };
      case "bool":
        return { kind: "scalar", at, origin, value: value.value };
      case "none":
        return { kind: "scalar", at, origin, value: null };
      case "float":
        // Adding zero turns -0 into 0, as JSON.stringify would.
        return { kind: "scalar", at, origin, value: value.value + 0 };
      case "int": {
        const number = Number(value.value);
        const keepsDigits =
          Number.isSafeInteger(number) || (Math.abs(number) < 1e21 && String(number) === String(value.value));
        if (keepsDigits) return { kind: "scalar", at, origin, value: number };
        return hole(unknown("is an integer with more digits than a JavaScript number keeps", origin), at);
      }
      case "list":
      case "tuple":
      case "dict":
        return this.readContainer(value, at);
      case "unknown":
        return value.text === undefined
          ? hole(value, at)
          : { kind: "scalar", at, origin, value: this.count(value.text) };
      case "set":
        return { ...hole(unknown("is a set, which JSON cannot hold", origin), at), origin, isSet: true };
      default:
        return hole(unknown("is a kind of object that JSON cannot hold", at), at);
    }
  }

  private count(text: string): string {
    this.characters += text.length;
    this.machine.budget.spendOnText(text.length);
    return text;
  }

  private readContainer(container: Extract<Value, { kind: "list" | "tuple" | "dict" }>, at: Span): Datum {
    const { ancestors } = this;
    const origin = container.at;
    const contents = container.kind === "tuple" ? container.items : container.contents.state;
    if (isUnknown(contents)) return hole(contents, at);
    if (ancestors.includes(container)) return hole(unknown("contains itself", origin), at);
    if (ancestors.length >= MOST_VALUE_DEPTH || this.isTooLarge) return hole(unknown(TOO_LARGE, origin), at);
    ancestors.push(container);
    const datum: Datum =
      contents instanceof Map
        ? this.readEntries(contents, at, origin)
        : { kind: container.kind as Items["kind"], at, origin, items: contents.map((item) => this.read(item)) };
    ancestors.pop();
    return datum;
  }

  private readEntries(entries: Entries, at: Span, origin: Span): Datum {
    const members = new Map<string, Member>();
    for (const entry of entries.values()) {
      const key = this.keyText(entry.key);
      if (key === undefined) return hole(unknown("is a key that JSON cannot hold", entry.key.at), at);
      members.set(this.count(key), {
        keyAt: entry.key.at,
        isTextKey: entry.key.kind === "str",
        value: this.read(entry),
      });
    }
    return { kind: "dict", at, origin, members };
  }

  private keyText(key: Value): string | undefined {
    if (key.kind === "str" || key.kind === "bool") return String(key.value);
    if (key.kind === "none") return "null";
    return key.kind === "int" || key.kind === "float" ? reprOf(this.machine, key) : undefined;
  }
}
