// Bytes to text and back, as Python reads a source file.
import { toDiagnostic, type Diagnostic } from "./diagnostic.ts";
import { MOST_BYTES, TOO_LARGE } from "./size-limit.ts";
import { SourceFile } from "./source-file.ts";
import { spanOf } from "./span.ts";

/** If there is an `error`, `text` is only good for showing where. */
export interface Decoded {
  text: string;
  error?: Diagnostic;
  encode: (text: string) => Uint8Array;
}

/** PEP 263: a comment on the first line, or on the second after a blank line or another comment. */
const CODING_LINE = /^\uFEFF?(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)/;

// The byte order mark stays in the text, so that offsets agree with an editor's and a fix keeps it.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const encodeUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function refuse(text: string, message: string, start = 0, end = start, code = "encoding-error"): Decoded {
  return {
    text,
    encode: encodeUtf8,
    error: toDiagnostic({ code, severity: "error", message, at: spanOf(new SourceFile(text), start, end) }),
  };
}

/** iconv-lite, which few files need and which takes a while to load. */
export type Iconv = Pick<typeof import("iconv-lite"), "decode" | "encode" | "encodingExists">;

export async function decodeSource(bytes: Uint8Array): Promise<Decoded> {
  const { default: iconv } = await import("iconv-lite");
  return decode(bytes, () => iconv);
}

export function decode(bytes: Uint8Array, loadIconv: () => Iconv): Decoded {
  if (bytes.length > MOST_BYTES) return refuse("", TOO_LARGE, 0, 0, "limit-exceeded");
  if (bytes.includes(0)) {
    const isUtf16 = /^(?:255,254|254,255|[1-9]\d*,0,[1-9]\d*,0|0,[1-9]\d*,0,[1-9]\d*)\b/.test(
      bytes.subarray(0, 4).join(),
    );
    return refuse(
      "",
      isUtf16
        ? "The file is saved as UTF-16, which Python cannot read. Save it as UTF-8."
        : "The file is binary: it has a NUL byte, which Python refuses.",
    );
  }
  const text = utf8.decode(bytes);
  const declared = CODING_LINE.exec(text);
  if (!declared || /^(?:utf[-_]?8(?:[-_].*)?|u8|utf|cp65001)$/i.test(declared[1]!))
    return checked(text, bytes, encodeUtf8, "UTF-8");

  const name = declared[1]!;
  const place = [declared[0].length - name.length, declared[0].length] as const;
  if (text.startsWith("\uFEFF"))
    return refuse(text, `The file has UTF-8's byte order mark, but declares ${name}.`, ...place);
  const iconv = loadIconv();
  const codec = name.replace(/^mac[-_]?roman$/i, "macintosh");
  if (!iconv.encodingExists(codec) || /^(?:utf|ucs|base64|hex|binary)/i.test(codec)) {
    return refuse(text, `The encoding ${name} cannot be read. Save the file as UTF-8.`, ...place);
  }
  return checked(iconv.decode(bytes, codec), bytes, (changed) => iconv.encode(changed, codec), name);
}

/** In the encoding that `source` declares. */
export function encode(text: string, source: string, loadIconv: () => Iconv): Uint8Array {
  return decode(encodeUtf8(CODING_LINE.exec(source)?.[0] ?? ""), loadIconv).encode(text);
}

/** Decoders put U+FFFD for bytes that they cannot read, but a file may also have that character. */
function checked(text: string, bytes: Uint8Array, encode: Decoded["encode"], name: string): Decoded {
  let read = 0;
  for (let from = 0, at; (at = text.indexOf("\uFFFD", from)) >= 0; from = at + 1) {
    read += encode(text.slice(from, at + 1)).length;
    if (name === "UTF-8" && bytes.subarray(read - 3, read).join() === "239,191,189") continue;
    return refuse(
      text,
      `This is not valid ${name}. Save the file as UTF-8, or name its encoding in a \`# coding:\` line.`,
      at,
      at + 1,
    );
  }
  return { text, encode };
}
