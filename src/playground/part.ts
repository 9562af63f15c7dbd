// A place in a reading, which a card can show and select.
import { rangeAt, type Inspection } from "../service/index.ts";
import { isJsonObject, type Json, type JsonPath } from "../tool/json.ts";
import { knownPart, type Reading } from "../tool/reading.ts";
import { button, unknownLabel, type Child } from "./dom.ts";
import type { Editor } from "./editor.ts";

export interface Stage {
  inspection: Inspection;
  editor: Editor;
}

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
    return this.unresolved.some((gap) => startsWith(this.path, gap.path));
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
    return Array.isArray(this.value) ? this.value.map((_, index) => this.get(index)) : this.isPresent ? [this] : [];
  }

  /** A button that selects the source. An unknown never shows the null that stands in for it. */
  show(style: string, label?: string): Child {
    const { value, stage, path } = this;
    if (!this.isPresent) return undefined;
    const select = (): void => stage.editor.select(rangeAt(stage.inspection, [...this.root, ...path])!);
    const hasUnknown = this.unresolved.some((gap) => startsWith(gap.path, path));
    if (label === undefined && (this.isUnknown || hasUnknown)) return button("unknown", select, ...unknownLabel());
    return button(
      `value.${style}`,
      select,
      label ?? (typeof value === "string" && value !== "" ? value : JSON.stringify(value)),
    );
  }
}
