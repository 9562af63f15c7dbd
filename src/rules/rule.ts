import type { AgentModel, FileModel } from "../agent/model.ts";
import type { Provider } from "../agent/report.ts";
import type { Note, Repair, Severity } from "../text/diagnostic.ts";

export interface CheckOptions {
  /** Makes this provider's refusals errors. */
  provider?: Provider | undefined;
  /** Applies the registry's rules as errors, and requires a manifest. */
  registry?: boolean | undefined;
  /** Codes to leave out. */
  ignore?: readonly string[] | undefined;
  /** The file's name or path, for the rules that depend on it. */
  filename?: string | undefined;
}

export interface Complaint extends Note {
  related?: Note[] | undefined;
  fix?: Repair | undefined;
  /** In place of the rule's own. */
  code?: string | undefined;
  severity?: Severity | undefined;
  /** The agents that cannot be made into tools because of this. */
  stops?: readonly AgentModel[] | undefined;
  /** If only some providers refuse those agents. */
  refusedBy?: readonly Provider[] | undefined;
}

export interface Context {
  file: FileModel;
  options: CheckOptions;
  /** False in `extract`. */
  isCheck: boolean;
  report: (complaint: Complaint) => void;
}

/** docs/rules.md says what each stands for. */
export type Group = "reading" | "load" | "provider" | "slip" | "registry";

export interface Rule {
  code: string;
  group: Group;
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
