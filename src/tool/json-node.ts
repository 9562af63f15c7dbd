// A value as it stood when it was read, in the terms of JSON, and with the place of every part.
import type { Unknown } from "../evaluate/state/values.ts";
import type { Expression } from "../syntax/tree/ast.ts";
import type { Span } from "../text/span.ts";

interface Placed {
  /** The expression written at this position, which may be just a name. */
  at: Span;
  /** The expression that made the value. */
  origin: Span;
}

export type Scalar = Placed & { kind: "scalar"; value: string | number | boolean | null };
export type Text = Scalar & { value: string };
export type Items = Placed & { kind: "list" | "tuple"; items: JsonNode[] };
export type Mapping = Placed & { kind: "dict"; members: Map<string, Member> };
export type UnknownNode = Placed & { kind: "unknown"; cause: Unknown; isSet?: boolean };
export type JsonNode = Scalar | Items | Mapping | UnknownNode;

export interface Member {
  keyAt: Span;
  isTextKey: boolean;
  value: JsonNode;
}

export const unknownNode = (cause: Unknown, at: Span): UnknownNode => ({ kind: "unknown", at, origin: at, cause });

export const isText = (json: JsonNode | undefined): json is Text =>
  json?.kind === "scalar" && typeof json.value === "string";

export const isItems = (json: JsonNode | undefined): json is Items => json?.kind === "list" || json?.kind === "tuple";

export const member = (json: JsonNode | undefined, key: string): JsonNode | undefined =>
  json?.kind === "dict" ? json.members.get(key)?.value : undefined;

/** The syntax of a node's `at` or `origin`. */
export const syntaxAt = (span: Span): Expression | undefined => ("kind" in span ? (span as Expression) : undefined);

export function partsOf(json: JsonNode): JsonNode[] {
  const parts = [json];
  for (const part of parts) {
    if (isItems(part)) for (const item of part.items) parts.push(item);
    else if (part.kind === "dict") part.members.forEach(({ value }) => parts.push(value));
  }
  return parts;
}
