// The service's answers in the terms of the Monaco editor.
import type { Diagnostic } from "../text/diagnostic.ts";
import type { Range } from "../text/span.ts";
import type { Location } from "./location.ts";

interface MonacoRange {
  startLineNumber: number;
  startColumn: number;
  endLineNumber: number;
  endColumn: number;
}

/** What `monaco.editor.setModelMarkers` takes. */
export interface MonacoMarker<Uri = never> extends MonacoRange {
  source: string;
  code: string;
  message: string;
  severity: number;
  relatedInformation?: (MonacoRange & { resource: Uri; message: string })[];
}

/** What a definition provider gives. */
export interface MonacoLocation<Uri> {
  uri: Uri;
  range: MonacoRange;
}

/** The URI of a file's model. The file is undefined for the inspected one. */
type UriOf<Uri> = (file: string | undefined) => Uri;

/** The values of `monaco.MarkerSeverity`. */
const SEVERITIES = { error: 8, warning: 4, info: 2 };

const toMonacoRange = ({ start, end }: Range): MonacoRange => ({
  startLineNumber: start.line + 1,
  startColumn: start.character + 1,
  endLineNumber: end.line + 1,
  endColumn: end.character + 1,
});

/** With `uriOf`, the markers also link to their related places. */
export function toMonacoMarkers<Uri = never>(
  diagnostics: readonly Diagnostic[],
  uriOf?: UriOf<Uri>,
): MonacoMarker<Uri>[] {
  return diagnostics.map(({ code, message, severity, range, related }) => {
    const marker = { source: "agentmeta", code, message, severity: SEVERITIES[severity], ...toMonacoRange(range) };
    if (!related || !uriOf) return marker;
    const relatedInformation = related.map((note) => ({
      resource: uriOf(note.file),
      message: note.message,
      ...toMonacoRange(note.range),
    }));
    return { ...marker, relatedInformation };
  });
}

export const toMonacoLocations = <Uri>(locations: readonly Location[], uriOf: UriOf<Uri>): MonacoLocation<Uri>[] =>
  locations.map(({ range, file }) => ({ uri: uriOf(file), range: toMonacoRange(range) }));
