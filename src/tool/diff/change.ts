import type { Json, JsonPath } from "../json.ts";

/** What a change does to a call that worked before it. */
export type Impact = "breaking" | "compatible" | "unknown";

/** The worst comes first. */
export const IMPACTS: readonly Impact[] = ["breaking", "unknown", "compatible"];

export type ChangeKind =
  | "tool-added"
  | "tool-removed"
  | "tool-renamed"
  | "parameter-added"
  | "parameter-removed"
  | "parameter-required"
  | "parameter-optional"
  | "enum-added"
  | "enum-removed"
  | "narrowed"
  | "widened"
  | "description"
  | "annotation"
  | "keyword"
  | "unreadable";

/** A run of words in a description that has changed. */
export interface Words {
  kind: "kept" | "added" | "removed";
  text: string;
}

/** A change within one tool. */
export interface Difference {
  kind: ChangeKind;
  impact: Impact;
  /** Where it lies in the tool, such as `["parameters", "properties", "port", "type"]`. */
  path: JsonPath;
  message: string;
  /** Absent if there is no value on that side, or if it is not known. */
  before?: Json;
  after?: Json;
  /** Both texts in one, for a description. */
  words?: Words[];
}

export interface Change extends Difference {
  /** The tool's name, or its class's if that is unknown. Null if the change concerns the whole file. */
  tool: string | null;
}
