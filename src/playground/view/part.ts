// A place in a reading, which a card can show and select.
import { isJsonObject, type Json, type JsonPath } from "../../tool/json.ts";
import { knownPart, type Reading } from "../../tool/reading.ts";
import { button, type Child } from "./dom.ts";
import type { Stage } from "./stage.ts";
import { unknownLabel } from "./widgets.ts";

const startsWith = (path: JsonPath, prefix: JsonPath): boolean => prefix.every((step, index) => step === path[index]);

export class Part {
  /** `root` is the way from the report to the reading, and `path` goes on from there. */
  constructor(
    private readonly stage: Stage,
    private readonly reading: Reading | null,
    private readonly root: JsonPath,
    private readonly path: JsonPath = [],
  ) {}

  get(step: string | number): Part {
    return new Part(this.stage, this.reading, this.root, [...this.path, step]);
  }

  private get unresolved(): { path: JsonPath }[] {
    return this.reading?.complete === false ? this.reading.unresolved : [];
  }

  get isUnknown(): boolean {
    return this.unresolved.some((unknown) => startsWith(this.path, unknown.path));
  }

  get value(): Json | undefined {
    const descend = (value: Json | undefined, step: string | number): Json | undefined =>
      typeof value === "object" && value !== null && Object.hasOwn(value, step)
        ? (value as Record<string, Json>)[step]
        : undefined;
    return this.reading ? this.path.reduce(descend, knownPart(this.reading)) : undefined;
  }

  get isPresent(): boolean {
    return this.isUnknown || this.value !== undefined;
  }

  get keys(): string[] {
    return isJsonObject(this.value) ? Object.keys(this.value) : [];
  }

  /** The items of a list. Anything else is its own only item. */
  get items(): Part[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
    return this.isPresent ? [this] : [];
  }

  /**
   * A button that selects the source. An unknown never shows the null that stands in for it.
   * The style `literal` keeps a string's quotes, so that `"1"` differs from `1`.
   */
  show(style: string, ...label: Child[]): Child {
    const { value, stage, path } = this;
    if (!this.isPresent) return undefined;
    const select = (): unknown => stage.revealValue([...this.root, ...path]);
    if (label.length > 0) return button(`value.${style}`, select, ...label);
    const holdsUnknown = this.isUnknown || this.unresolved.some((unknown) => startsWith(unknown.path, path));
    if (holdsUnknown) return button("unknown", select, ...unknownLabel());
    const isBare = typeof value === "string" && value.trim() !== "" && style !== "literal";
    return button(`value.${style}`, select, isBare ? value : JSON.stringify(value));
  }
}
