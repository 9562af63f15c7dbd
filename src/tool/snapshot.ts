// Turns a value of the evaluator, as it stands now, into JSON nodes.
import { reprOf } from "../evaluate/operations/repr.ts";
import { MOST_VALUE_DEPTH } from "../evaluate/state/budget.ts";
import type { Machine } from "../evaluate/state/machine.ts";
import { isUnknown, unknown, unmixed, type Entries, type Slot, type Value } from "../evaluate/state/values.ts";
import type { Span } from "../text/span.ts";
import { unknownNode, type Items, type JsonNode, type Member } from "./json-node.ts";

const MOST_PARTS = 200_000;
const MOST_TEXT = 16_000_000;
/** In proportion to the memory that each takes in a report, where an unknown part also has a range and a diagnostic. */
const [STEPS_PER_PART, STEPS_PER_UNKNOWN] = [4, 100];

export function snapshot(machine: Machine, slot: Slot): JsonNode {
  const reader = new Snapshot(machine);
  const json = reader.read(slot);
  return reader.isTooLarge ? unknownNode(unknown("too-large", slot.at), slot.at) : json;
}

class Snapshot {
  private parts = 0;
  private characters = 0;
  private readonly ancestors: Value[] = [];

  constructor(private readonly machine: Machine) {}

  get isTooLarge(): boolean {
    return this.parts > MOST_PARTS || this.characters > MOST_TEXT;
  }

  read(slot: Slot): JsonNode {
    this.parts++;
    const json = this.convert(slot);
    this.machine.budget.spend(json.kind === "unknown" && !this.isTooLarge ? STEPS_PER_UNKNOWN : STEPS_PER_PART);
    return json;
  }

  private convert({ value, at, maybe }: Slot): JsonNode {
    const origin = value.at;
    if (maybe) return unknownNode(isUnknown(value) ? value : maybe, at);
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
        return unknownNode(unknown("huge-integer", origin), at);
      }
      case "list":
      case "tuple":
      case "dict":
        return this.readContainer(value, at);
      case "unknown":
        return value.text === undefined
          ? unknownNode(value, at)
          : { kind: "scalar", at, origin, value: this.count(value.text) };
      case "member":
        return value.isMixed ? this.convert({ value: value.value, at }) : unknownNode(unknown("not-json", at), at);
      case "set":
        return { ...unknownNode(unknown("set", origin), at), origin, isSet: true };
      default:
        return unknownNode(unknown("not-json", at), at);
    }
  }

  private count(text: string): string {
    this.characters += text.length;
    this.machine.budget.spendOnText(text.length);
    return text;
  }

  private readContainer(container: Extract<Value, { kind: "list" | "tuple" | "dict" }>, at: Span): JsonNode {
    const { ancestors } = this;
    const origin = container.at;
    const contents = container.kind === "tuple" ? container.items : container.contents.state;
    if (isUnknown(contents)) return unknownNode(contents, at);
    if (ancestors.includes(container)) return unknownNode(unknown("circular", origin), at);
    if (ancestors.length >= MOST_VALUE_DEPTH || this.isTooLarge) return unknownNode(unknown("too-large", origin), at);
    ancestors.push(container);
    const json: JsonNode =
      contents instanceof Map
        ? this.readEntries(contents, at, origin)
        : { kind: container.kind as Items["kind"], at, origin, items: contents.map((item) => this.read(item)) };
    ancestors.pop();
    return json;
  }

  private readEntries(entries: Entries, at: Span, origin: Span): JsonNode {
    const members = new Map<string, Member>();
    for (const entry of entries.values()) {
      const key = this.keyText(unmixed(entry.key));
      if (key === undefined) return unknownNode(unknown("not-a-key", entry.key.at), at);
      members.set(this.count(key), {
        keyAt: entry.key.at,
        isTextKey: unmixed(entry.key).kind === "str",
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
