import type { HostName } from "../agent/hosts.ts";
import type { FileModel } from "../agent/model.ts";
import type { ReadFile } from "../project/read-file.ts";
import type { PythonVersion } from "../syntax/scan/version.ts";
import type { Note, Repair, Severity } from "../text/diagnostic.ts";
import type { ToolDefinition } from "../tool/definition.ts";
import type { Provider } from "../tool/providers.ts";

export interface CheckOptions {
  /** Makes this provider's refusals errors. */
  provider?: Provider | undefined;
  /** Applies the registry's rules as errors, and requires a manifest. */
  registry?: boolean | undefined;
  /** Codes to leave out. */
  ignore?: readonly string[] | undefined;
  /** The file's name or path, for the rules that depend on it. */
  filename?: string | undefined;
  /** Lets imports reach the project's other files. */
  readFile?: ReadFile | undefined;
  /** The program that will load the file. */
  host?: HostName | undefined;
  /** In place of the host's own. */
  pythonVersion?: PythonVersion | undefined;
}

export interface Finding extends Note {
  related?: Note[] | undefined;
  fix?: Repair | undefined;
  /** In place of the rule's own. */
  code?: string | undefined;
  severity?: Severity | undefined;
  /** The tools that cannot be given to a model because of this. */
  stops?: readonly ToolDefinition[] | undefined;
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
