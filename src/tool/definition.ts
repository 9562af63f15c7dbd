import type { Span } from "../text/span.ts";
import type { JsonNode } from "./json-node.ts";
import { schemasOf, type Schema } from "./schema.ts";

/** What a model is told about one tool. A part is undefined if it is certain to be absent. */
export interface ToolParts {
  /** Stands for the tool as a whole, where a part is absent. */
  at: Span;
  name: JsonNode | undefined;
  description: JsonNode | undefined;
  parameters: JsonNode | undefined;
}

/** A tool, wherever it came from. Provider and schema rules see nothing else. */
export interface ToolDefinition extends ToolParts {
  /** `parameters` and every schema nested in it. */
  schemas: Schema[];
}

export const defineTool = (parts: ToolParts): ToolDefinition => ({ ...parts, schemas: schemasOf(parts.parameters) });
