// Bytes to text and back, as Python reads a source file.
import { agreementWithPython, codecNamed, ENCODE_OPTIONS, type Codec } from "./codecs.ts";
import { declaredEncoding, isPlainUtf8 } from "./coding-line.ts";
import { toDiagnostic, type Diagnostic } from "./diagnostic.ts";
import { MOST_BYTES, TOO_LARGE } from "./size-limit.ts";
import { SourceFile } from "./source-file.ts";
import { offsets, spanIn, type Offsets } from "./span.ts";

/** If there is an `error`, `text` is only good for showing where, and is empty if the file is no text at all. */
export interface Decoded {
  text: string;
  error?: Diagnostic;
}

/** iconv-lite, which few files need and which takes a while to load. */
export type Iconv = Pick<typeof import("iconv-lite"), "decode" | "encode">;

// The byte order mark stays in the text, so that offsets agree with an editor's and a fix keeps it.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const encodeUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function refuse(text: string, message: string, at = offsets(0, 0), code = "encoding-error"): Decoded {
  const error = toDiagnostic({ code, severity: "error", message, at: spanIn(new SourceFile(text), at) });
  return { text, error };
}

export function decode(bytes: Uint8Array, loadIconv: () => Iconv): Decoded {
  if (bytes.length > MOST_BYTES) return refuse("", TOO_LARGE, offsets(0, 0), "limit-exceeded");
  if (bytes.includes(0)) return refuse("", explainNul(bytes));
  const text = utf8.decode(bytes);
  const declared = declaredEncoding(text);
  if (!declared) return fromUtf8(text, bytes);

  const { name, at } = declared;
  if (text.startsWith("\uFEFF") && !isPlainUtf8(name)) {
    return refuse(text, `The file has UTF-8's byte order mark, but declares ${name}. Python wants \`utf-8\` here.`, at);
  }
  const codec = codecNamed(name);
  if (!codec) return refuse(text, `The encoding ${name} cannot be read. Save the file as UTF-8.`, at);
  return codec === "utf-8" ? fromUtf8(text, bytes) : fromCodec(bytes, name, codec, loadIconv());
}

/** In the encoding that `source` declares. A character that it lacks becomes `?`. */
export function encode(text: string, source: string, loadIconv: () => Iconv): Uint8Array {
  const codec = codecNamed(declaredEncoding(source)?.name ?? "utf-8");
  return typeof codec === "object" ? loadIconv().encode(text, codec.library, ENCODE_OPTIONS) : encodeUtf8(text);
}

function explainNul([first, second, third, fourth]: Uint8Array): string {
  const hasMark = (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
  const alternates = !first === !third && !second === !fourth && !first !== !second;
  return hasMark || alternates
    ? "The file is saved as UTF-16, which Python cannot read. Save it as UTF-8."
    : "The file is binary: it has a NUL byte, which Python refuses.";
}

function fromUtf8(text: string, bytes: Uint8Array): Decoded {
  // A decoder puts U+FFFD for bytes that it cannot read, but a file may also have that character.
  const misread = text.includes("\uFFFD") ? firstMisread(text, bytes, encodeUtf8) : undefined;
  if (!misread) return { text };
  const message = "This is not valid UTF-8. Save the file as UTF-8, or name its encoding in a `# coding:` line.";
  return refuse(text, message, misread);
}

function fromCodec(bytes: Uint8Array, name: string, codec: Codec, iconv: Iconv): Decoded {
  const text = iconv.decode(bytes, codec.library);
  const agrees = agreementWithPython(codec);
  const misread = firstMisread(text, bytes, (character) => {
    const encoded = iconv.encode(character, codec.library, ENCODE_OPTIONS);
    return agrees(encoded) ? encoded : undefined;
  });
  if (!misread) return { text };
  const message = `This is not valid ${name}, or programs disagree on which character it is. Save the file as UTF-8, and remove its \`# coding:\` line.`;
  return refuse(text, message, misread);
}

/** The first character that `bytesOf` does not vouch for, or does not turn back into the file's own bytes. */
function firstMisread(
  text: string,
  bytes: Uint8Array,
  bytesOf: (character: string) => Uint8Array | undefined,
): Offsets | undefined {
  const known = new Map<string, Uint8Array | undefined>();
  let offset = 0;
  let byteOffset = 0;
  for (const character of text) {
    if (!known.has(character)) known.set(character, bytesOf(character));
    const expected = known.get(character);
    if (!expected?.every((byte, index) => byte === bytes[byteOffset + index]))
      return offsets(offset, offset + character.length);
    offset += character.length;
    byteOffset += expected.length;
  }
  return undefined;
}
