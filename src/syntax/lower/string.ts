import { offsets } from "../../text/span.ts";
import { isQuote } from "../scan/characters.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import { hasFields, openingOf, quoteLength, segmentsOf, type FieldLayout, type Segment } from "../scan/strings.ts";
import { isSymbol, parenthesize, tokenize, type Token } from "../scan/tokens.ts";
import type { Expression, FormattedString, TextPart } from "../tree/ast.ts";
import { lowerTokens } from "./expression.ts";
import type { Context } from "./fragment.ts";
import { StringDecoder } from "./literals.ts";

/** Lowers one string, or several adjacent ones. */
export function lowerString(context: Context, whole: Token): Expression {
  const { module } = context;
  const { file, text } = module;
  const { start, end, inner: pieces } = whole;
  const plain = pieces ? undefined : plainText(text, whole);
  if (plain !== undefined) return { kind: "string", file, start, end, value: plain, pieces };
  const decoder = new StringDecoder(text);
  let parts: TextPart[] | undefined;
  let value = "";
  let family: Family | undefined;

  for (const piece of pieces ?? [whole]) {
    const { quoteAt, prefix } = openingOf(text, piece);
    if ((family ??= familyOf(prefix)) !== familyOf(prefix)) {
      throw new PythonSyntaxError(`This cannot be joined to ${FAMILIES[family]}.`, piece);
    }
    if (hasFields(prefix)) {
      (parts ??= []).push(value);
      if (family === "template-string") module.noteFeature("templateString", piece);
      const segments = segmentsOf(text, quoteAt, prefix, (feature, at) => module.noteFeature(feature, at));
      for (const part of lowerSegments(context, segments, prefix, decoder)) parts.push(part);
      value = "";
    } else {
      const quotes = quoteLength(text, quoteAt);
      value += decoder.decode(quoteAt + quotes, piece.end - quotes, prefix);
    }
  }

  const { hasNamedEscape, hasSurrogateEscape } = decoder;
  if (family !== "text") return { kind: "opaque", file, start, end, what: family! };
  if (parts) {
    parts.push(value);
    const isExact = !hasNamedEscape && !hasSurrogateEscape;
    const node: FormattedString = { kind: "f-string", file, start, end, parts, isExact };
    module.computed.push(node);
    return node;
  }
  if (hasNamedEscape) return { kind: "opaque", file, start, end, what: "named-escape" };
  if (hasSurrogateEscape) return { kind: "opaque", file, start, end, what: "surrogates", text: value };
  return { kind: "string", file, start, end, value, pieces };
}

/** The value of the commonest kind of string, which has no prefix, no escape and only one line. */
function plainText(text: string, { start, end }: Token): string | undefined {
  const body =
    isQuote(text.charCodeAt(start)) && quoteLength(text, start) === 1 ? text.slice(start + 1, end - 1) : undefined;
  return body?.includes("\\") ? undefined : body;
}

/** Only strings of one family can be joined. */
const FAMILIES = { text: "a string", bytes: "bytes", "template-string": "a template string" };
type Family = keyof typeof FAMILIES;

function familyOf(prefix: string): Family {
  if (prefix === "") return "text";
  return prefix.includes("b") ? "bytes" : prefix.includes("t") ? "template-string" : "text";
}

function lowerSegments(context: Context, segments: Segment[], prefix: string, decoder: StringDecoder): TextPart[] {
  const parts: TextPart[] = [];
  for (const segment of segments) {
    if ("expression" in segment) {
      const format = segment.format && lowerSegments(context, segment.format, prefix, decoder);
      parts.push(...lowerField(context, segment, format));
    } else parts.push(decoder.decode(segment.start, segment.end, prefix));
  }
  return parts;
}

function lowerField(
  context: Context,
  { expression, conversion }: FieldLayout,
  format: TextPart[] | undefined,
): TextPart[] {
  const { text } = context.module;
  const { start, end } = expression;
  const tokens = tokenize(text, expression);
  const showsSource = isSymbol(tokens.at(-1), "=");
  if (showsSource) tokens.pop();
  if (tokens.length === 0) throw new PythonSyntaxError("This f-string field is empty.", offsets(start - 1, end + 1));
  const value = lowerTokens(context, () => parenthesize(tokens, expression), expression);
  if (!showsSource) return [{ value, conversion, format }];
  const source = text.slice(start, end).replaceAll("\r\n", "\n");
  // Versions of Python disagree on how they echo comments and escapes.
  const echo: TextPart = /[#\\]/.test(source)
    ? {
        value: { kind: "opaque", file: context.module.file, start, end, what: "echoed-source" },
        conversion,
        format,
      }
    : source;
  return [echo, { value, conversion: conversion ?? (format ? undefined : "r"), format }];
}
