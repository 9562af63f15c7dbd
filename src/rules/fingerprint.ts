// What makes a finding the same one in another version of its file. Baselines store this, so it must not change.
import { linesAround } from "../syntax/query.ts";
import { LimitExceeded, PythonSyntaxError } from "../syntax/scan/errors.ts";
import { linesOf, type Line } from "../syntax/scan/line.ts";
import { outline } from "../syntax/scan/outline.ts";
import { isSymbol, tokenize, type Token } from "../syntax/scan/tokens.ts";
import type { Diagnostic } from "../text/diagnostic.ts";
import { withoutLoneCr } from "../text/line-index.ts";
import { countBefore } from "../text/span.ts";

/** It has no position, so that lines can move, and no message, so that a release can reword one. */
export interface Fingerprint {
  code: string;
  /** The definitions and keys around the finding, such as `TidesAgent.parameters.properties.port`. */
  within: string;
  /** The start of the text that it points at. */
  text: string;
}

const LONGEST_TEXT = 60;
const DEFINITION = /(?:class|(?:async\s+)?def)\s+([\p{XID_Continue}]+)/uy;

/** Formatters change quotes and spaces, and what stands inside a display is the business of other findings. */
function normalized(text: string): string {
  if (/^[[{]/.test(text)) return text[0]!;
  const [firstLine] = /^[^\r\n]*/.exec(text.slice(0, 4 * LONGEST_TEXT))!;
  return Array.from(firstLine.replaceAll("'", '"').replaceAll(/\s+/g, " ").trim()).slice(0, LONGEST_TEXT).join("");
}

/** Text that does not scan has no structure to go by. */
function scanned<T>(scan: () => T[]): T[] {
  try {
    return scan();
  } catch (error) {
    if (error instanceof LimitExceeded || error instanceof PythonSyntaxError) return [];
    throw error;
  }
}

/** The keys of the dict displays around `offset`, outermost first. */
function keysAround(text: string, tokens: Token[], offset: number): string[] {
  const index = countBefore(tokens, ({ start }) => start <= offset) - 1;
  const [key, colon, token] = [tokens[index - 2], tokens[index - 1], tokens[index]];
  if (!token) return [];
  const own =
    key?.kind === "string" && isSymbol(colon, ":") ? [normalized(text.slice(key.start + 1, key.end - 1))] : [];
  return token.kind !== "string" && token.inner ? [...own, ...keysAround(text, token.inner, offset)] : own;
}

/** One for each diagnostic. Findings that are alike have equal fingerprints, and are told apart by their number. */
export function fingerprintsOf(source: string, diagnostics: readonly Diagnostic[]): Fingerprint[] {
  if (diagnostics.length === 0) return [];
  const text = withoutLoneCr(source);
  const lines = scanned(() => linesOf(outline(text)));
  const knownTokens = new Map<Line, Token[]>();
  const tokensOf = (line: Line): Token[] => {
    if (!knownTokens.has(line)) knownTokens.set(line, line.error ? [] : scanned(() => tokenize(text, line)));
    return knownTokens.get(line)!;
  };
  const definedBy = ({ start }: Line): string[] => {
    DEFINITION.lastIndex = start;
    return DEFINITION.exec(text)?.slice(1) ?? [];
  };
  return diagnostics.map(({ code, range: { start, end } }) => {
    const isAboutFile = end.offset === 0;
    const around = isAboutFile
      ? []
      : linesAround(lines, start.offset).filter(({ blockEnd }) => start.offset < blockEnd);
    const keys = around.length > 0 ? keysAround(text, tokensOf(around.at(-1)!), start.offset) : [];
    const within = [...around.flatMap(definedBy), ...keys].join(".");
    return { code, within, text: normalized(text.slice(start.offset, end.offset)) };
  });
}

export const keyOfFingerprint = ({ code, within, text }: Fingerprint): string => JSON.stringify([code, within, text]);

/** Strings that tell all the findings of one file apart. */
export function numberedFingerprints(source: string, diagnostics: readonly Diagnostic[]): string[] {
  const counts = new Map<string, number>();
  return fingerprintsOf(source, diagnostics).map((fingerprint) => {
    const key = keyOfFingerprint(fingerprint);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key}:${counts.get(key)}`;
  });
}
