// Many files at once, each as a small card with its verdict.
import type { Agent } from "../agent/report.ts";
import { NameIndex, type Claim } from "../rules/name-index.ts";
import type { CheckOptions } from "../rules/rule.ts";
import type { Inspection, Inspector } from "../service/index.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { counted } from "../text/wording.ts";
import { memberOf } from "../tool/reading.ts";
import { button, element, prose, unknownLabel, type Child } from "./dom.ts";
import type { OpenedFile } from "./files.ts";
import { verdictChip, verdictOf, type Verdict } from "./verdict.ts";

/** The page gets a turn this often, so that it stays responsive with a whole registry. */
const SLICE_MS = 40;

export class Binder {
  files: OpenedFile[] = [];
  private claims = new Map<OpenedFile, Claim[]>();
  private run = 0;

  constructor(
    private readonly list: HTMLElement,
    private readonly inspect: Inspector,
    private readonly onOpen: (file: OpenedFile) => void,
  ) {}

  /** Ends a `show` that is under way. */
  stop(): void {
    this.run++;
  }

  async show(options: CheckOptions, onStatus: (...status: Child[]) => void): Promise<void> {
    const run = ++this.run;
    const nameIndex = new NameIndex(options);
    const tally: Record<Verdict, number> = { error: 0, warning: 0, ok: 0 };
    let sliceEnd = performance.now() + SLICE_MS;
    this.list.replaceChildren();
    this.claims = new Map();
    for (const [index, file] of this.files.entries()) {
      const { report, claims } = file.fault
        ? { report: { agents: [], diagnostics: [file.fault] }, claims: [] }
        : this.inspect(file.source, { ...options, filename: file.path });
      const diagnostics = [
        ...report.diagnostics,
        ...nameIndex.add(file.path, claims).map(({ diagnostic }) => diagnostic),
      ];
      this.claims.set(file, claims);
      tally[verdictOf(diagnostics)]++;
      this.list.append(element("li", this.sleeve(file, report.agents, diagnostics)));
      if (performance.now() < sliceEnd) continue;
      onStatus(`Read ${index + 1} of ${this.files.length}…`);
      await new Promise((resolve) => setTimeout(resolve));
      if (run !== this.run) return;
      sliceEnd = performance.now() + SLICE_MS;
    }
    const chip = (verdict: Verdict, text: string): Child =>
      tally[verdict] > 0 && element(`span.chip.${verdict}`, `${tally[verdict]} ${text}`);
    onStatus(chip("error", "with errors"), chip("warning", "with warnings"), chip("ok", "fine"));
  }

  /** The names that a file of the binder, as it is now, shares with those before it. */
  conflictsOf(file: OpenedFile, { claims, options }: Inspection): Diagnostic[] {
    const nameIndex = new NameIndex(options);
    for (const [other, earlier] of this.claims) {
      if (other === file) return nameIndex.add(file.path, claims).map(({ diagnostic }) => diagnostic);
      nameIndex.add(other.path, earlier);
    }
    return [];
  }

  private sleeve(file: OpenedFile, agents: Agent[], diagnostics: Diagnostic[]): HTMLElement {
    const [first] = agents;
    const verdict = verdictOf(diagnostics);
    const worst = diagnostics.find(({ severity }) => severity === verdict);
    const description = memberOf(first?.metadata ?? null, "description");
    return button(
      `sleeve.${verdict}`,
      () => this.onOpen(file),
      element(
        "strong",
        nameOf(first),
        agents.length > 1 && element("span.quiet", ` and ${counted(agents.length - 1, "other")}`),
      ),
      element("span.path", file.path),
      element(
        "span.summary",
        description === null && !first?.metadata?.complete ? unknown() : textOf(description ?? ""),
      ),
      worst && element("span.summary.reason", ...prose(worst.message)),
      verdictChip(diagnostics),
    );
  }
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
const unknown = (): HTMLElement => element("span.unknown", ...unknownLabel());

function nameOf(agent: Agent | undefined): Child {
  if (!agent) return "No agent";
  if (!agent.name) return agent.className;
  return agent.name.complete ? textOf(agent.name.value) : unknown();
}
