// All the analysis of the page's files. It runs in a worker, so only plain data goes in and out.
import { diffReports } from "../../agent/diff.ts";
import { mayHoldDeclarations } from "../../agent/relevance.ts";
import type { Report } from "../../agent/report.ts";
import type { CheckOptions } from "../../rules/options.ts";
import * as service from "../../service/index.ts";
import { disturb } from "../../service/inspect.ts";
import type { Diagnostic } from "../../text/diagnostic.ts";
import { fixAll } from "../../text/edits.ts";
import type { Change } from "../../tool/diff/change.ts";
import type { JsonPath } from "../../tool/json.ts";
import { isBlank, isExpected, type WorkFile } from "../model/file.ts";
import { withLf } from "../model/line-ends.ts";
import { failedResult, resultWithout, type Details, type Result } from "../model/result.ts";
import type { Options } from "../model/workspace.ts";
import { encodeDraft, readBytes, type Contents, type Encoded } from "./bytes.ts";

export type CheckedFile = Omit<WorkFile, "saved" | "history">;

interface CheckRequest {
  wantsDetails: boolean;
  /** The imported variables that other files change. */
  disturbed: string[];
}

const MOST_ACTIONS = 200;

const isAsOpened = ({ draft, original }: CheckedFile): boolean => draft === withLf(original);

export class Checker {
  private readonly files = new Map<string, CheckedFile>();
  private options: Options | undefined;
  /** That of the file in the editor, which hover and completion ask about again and again. */
  private latest: { key: string; inspection: service.Inspection } | undefined;
  /** The report that the same file had when it was opened. */
  private opened: { key: string; report: Report } | undefined;

  constructor(private readonly inspector: service.Inspector) {}

  read(bytes: Uint8Array): Contents {
    return readBytes(bytes);
  }

  update(options: Options, rewritten: CheckedFile[], closedKeys: string[]): void {
    const isOnlyEdited =
      closedKeys.length === 0 && rewritten.length > 0 && rewritten.every(({ key }) => this.files.has(key));
    if (!isOnlyEdited) this.opened = undefined;
    this.options = options;
    for (const key of closedKeys) this.files.delete(key);
    for (const file of rewritten) this.files.set(file.key, file);
    this.latest = undefined;
  }

  check(key: string, { wantsDetails, disturbed }: CheckRequest): Result {
    const file = this.files.get(key)!;
    if (isBlank(file)) return resultWithout([]);
    const mayBePassedOver = !isExpected(file);
    const isOrdinary = mayBePassedOver && !mayHoldDeclarations(file.draft);
    const error = this.errorOf(file);
    if (error) return failedResult(error, isOrdinary);
    if (isOrdinary && !wantsDetails) return { ...resultWithout([], true), details: undefined };

    const alone = this.inspector(file.draft, this.optionsFor(file));
    const inspection = disturbed.length > 0 ? disturb(alone, disturbed) : alone;
    if (wantsDetails) this.latest = { key, inspection };
    const { report, claims, dependencies, analysis } = inspection;
    if (mayBePassedOver && !inspection.isAgentFile) {
      // A helper is not meant to hold an agent, but a syntax error in it stops those that import it.
      const syntaxErrors = report.diagnostics.filter(({ code }) => code === "syntax-error");
      return { ...resultWithout(syntaxErrors, true), dependencies };
    }
    const outcomes = service.toolsOf(inspection);
    return {
      report,
      claims,
      dependencies,
      sharing: analysis.sharing,
      isPassedOver: false,
      refused: outcomes.filter(({ tool }) => !tool).length,
      details: wantsDetails ? { outcomes, ...this.detailsOf(file, inspection) } : undefined,
    };
  }

  hover(key: string, offset: number): service.Hover | undefined {
    return service.hover(this.inspect(key), offset);
  }

  complete(key: string, offset: number): service.Completions | undefined {
    return service.complete(this.inspect(key), offset);
  }

  locate(key: string, path: JsonPath): service.Location | undefined {
    return service.locationAt(this.inspect(key), path);
  }

  /** The draft with every safe fix applied. */
  fixAll(key: string): string {
    const file = this.files.get(key)!;
    return fixAll(file.draft, (text) => this.inspector(text, this.optionsFor(file)).report.diagnostics).text;
  }

  encode(key: string): Encoded {
    const file = this.files.get(key)!;
    return encodeDraft(file, file.draft);
  }

  private errorOf(file: CheckedFile): Diagnostic | undefined {
    return isAsOpened(file) ? file.readError : encodeDraft(file, file.draft).error;
  }

  private detailsOf(file: CheckedFile, inspection: service.Inspection): Omit<Details, "outcomes"> {
    const diagnostics = inspection.report.diagnostics.slice(0, MOST_ACTIONS);
    return {
      actions: diagnostics.map((each) => service.actionsFor(inspection, each)),
      description: service.describeFile(inspection),
      changes: this.changesIn(file, inspection),
    };
  }

  private changesIn(file: CheckedFile, { report, dependencies }: service.Inspection): Change[] | undefined {
    const imported = dependencies.flatMap((path) => this.files.get(path) ?? []);
    if (file.origin === "new" || file.readError || [file, ...imported].every(isAsOpened)) return undefined;
    if (this.opened?.key !== file.key) {
      const options = this.optionsFor(file, (each) => ({ ...each, draft: withLf(each.original) }));
      this.opened = { key: file.key, report: this.inspector(withLf(file.original), options).report };
    }
    return diffReports(this.opened.report, report);
  }

  /** `versionOf` chooses the version in which an imported file is read. */
  private optionsFor({ path, origin }: CheckedFile, versionOf = (file: CheckedFile) => file): CheckOptions {
    const readFile = (imported: string): string | undefined => {
      if (!this.files.has(imported)) return undefined;
      const file = versionOf(this.files.get(imported)!);
      const error = this.errorOf(file);
      if (error) throw new Error(`${imported} cannot be read: ${error.message}`);
      return file.draft;
    };
    return { ...this.options, filename: path, readFile: origin === "example" ? undefined : readFile };
  }

  private inspect(key: string): service.Inspection {
    const file = this.files.get(key)!;
    if (this.latest?.key !== key) this.latest = { key, inspection: this.inspector(file.draft, this.optionsFor(file)) };
    return this.latest.inspection;
  }
}
