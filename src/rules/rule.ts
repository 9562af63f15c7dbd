import type { FileModel } from "../agent/model.ts";
import type { Note, Repair, Severity } from "../text/diagnostic.ts";
import type { Span } from "../text/span.ts";
import type { ToolDefinition } from "../tool/definition.ts";
import type { Provider } from "../tool/providers.ts";
import type { CheckOptions } from "./options.ts";

export interface Finding extends Note {
  related?: Note[] | undefined;
  fix?: Repair | undefined;
  /** In place of the rule's own. */
  code?: string | undefined;
  severity?: Severity | undefined;
  /** The tools that cannot be given to a model because of this. */
  stops?: readonly ToolDefinition[] | undefined;
  /** The place of an error that may be the whole cause of this. If one is reported there, this is not. */
  echoes?: Span | undefined;
  /** If only some providers refuse those tools. */
  refusedBy?: readonly Provider[] | undefined;
}

export interface Context {
  file: FileModel;
  options: CheckOptions;
  /** False in `extract`. */
  isCheck: boolean;
  report: (finding: Finding) => void;
}

export interface Rule {
  code: string;
  severity: Severity;
  summary: string;
  /** Markdown: why it matters, and what to do. */
  details: string;
  /** Shown in the docs, and checked by the tests. Absent if no short file shows the fault. */
  example?: CheckOptions & { source: string };
  /** It tells of something missing, which a syntax error may merely be hiding. */
  needsValidSyntax?: boolean;
  /** Absent if the fault is found outside a file's model: while it is read, or across files. */
  check?(context: Context): void;
}
