// From a file's bytes to the editor's text, and back.
import iconv from "iconv-lite";
import { toDiagnostic, type Diagnostic } from "../../text/diagnostic.ts";
import { decode, encode } from "../../text/encoding.ts";
import { LineIndex } from "../../text/line-index.ts";
import { SourceFile } from "../../text/source-file.ts";
import { offsets, spanOf } from "../../text/span.ts";
import type { Source } from "../model/file.ts";
import { withLf, withLineEndsOf } from "../model/line-ends.ts";

export type Contents = Pick<Source, "original" | "readError">;

export type Encoded = { bytes: Uint8Array; error?: undefined } | { error: Diagnostic };

/** What a decoder puts for bytes that it cannot read. */
const REPLACEMENT = "\uFFFD";

export function readBytes(bytes: Uint8Array): Contents {
  const { text, error } = decode(bytes, () => iconv);
  if (!error) return { original: text };
  const [start, end] = [error.range.start, error.range.end].map(({ offset }) => withLf(text.slice(0, offset)).length);
  return { original: text, readError: { ...error, range: new LineIndex(withLf(text)).range(offsets(start!, end!)) } };
}

/** The bytes to save, in the encoding that the draft declares, or why Python would not read the draft back from them. */
export function encodeDraft({ original, readError }: Contents, draft: string): Encoded {
  if (readError && draft === withLf(original)) return { error: readError };
  const errorAt = (offset: number, message: string): Encoded => {
    const at = spanOf(new SourceFile(draft), offset, offset + 1);
    return { error: toDiagnostic({ code: "encoding-error", severity: "error", message, at }) };
  };
  if (readError && draft.includes(REPLACEMENT)) {
    return errorAt(
      draft.indexOf(REPLACEMENT),
      "This stands for bytes that could not be read. Type the character again.",
    );
  }

  const bytes = encode(withLineEndsOf(original, draft), draft, () => iconv);
  const reread = readBytes(bytes);
  if (reread.readError) return { error: reread.readError };
  const kept = withLf(reread.original);
  if (kept === draft) return { bytes };
  let offset = 0;
  while (kept[offset] === draft[offset]) offset++;
  return errorAt(offset, "The file's encoding has no such character. Change its `# coding:` line to utf-8.");
}
