import type { Span } from "../text/span.ts";
import type { JsonNode } from "./json-node.ts";
import type { Provider } from "./providers.ts";
import { schemasOf, type Schema } from "./schema.ts";

/** What a model is told about one tool. A part is undefined if it is certain to be absent. */
export interface ToolParts {
  /** Stands for the tool as a whole, where a part is absent. */
  at: Span;
  name: JsonNode | undefined;
  description: JsonNode | undefined;
  parameters: JsonNode | undefined;
  /** The value that holds the description and the parameters, if it is one of its own, as an agent's metadata is. */
  holder?: JsonNode | undefined;
}

/** Where a tool is going, as far as the way in which it is written tells. */
export interface ToolSetting {
  /** Whether a host's loader checks it first. The load rules then report what that refuses, and no other rule does. */
  isCheckedByLoader: boolean;
  /** The provider whose form it has. It counts where the options name none. */
  provider?: Provider | undefined;
  /** Whether it says `strict: True`. */
  isStrict?: boolean | undefined;
}

/** A tool, wherever it came from. Provider and schema rules see nothing else. */
export interface ToolDefinition extends ToolParts, ToolSetting {
  /** `parameters` and every schema nested in it. */
  schemas: Schema[];
}

export const defineTool = (parts: ToolParts, setting: ToolSetting = { isCheckedByLoader: true }): ToolDefinition => ({
  ...parts,
  ...setting,
  schemas: schemasOf(parts.parameters, setting.isCheckedByLoader),
});
