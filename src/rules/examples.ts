// Builds the rules' examples, so that each shows only what is particular to it.

interface Parts {
  name?: string;
  description?: string;
  parameters?: string;
  /** Instead of `parameters`: what stands between the braces of `properties`. */
  properties?: string;
  perform?: string;
}

export function agentWith(parts: Parts = {}): string {
  const {
    name = '"Tides"',
    description = '"Lists the tides of a port."',
    properties = '"port": {"type": "string"}',
    parameters = `{"type": "object", "properties": {${properties}}}`,
    perform = 'def perform(self, **kwargs):\n        return "High water at noon."',
  } = parts;
  return `from agents.basic_agent import BasicAgent

class TidesAgent(BasicAgent):
    name = ${name}
    metadata = {
        "description": ${description},
        "parameters": ${parameters},
    }

    ${perform}
`;
}

/** A tool that is written out as data, in OpenAI's form. `more` is further entries of its function. */
export function writtenToolWith({ description = '"Lists the tides of a port."', more = "" } = {}): string {
  return `TOOL = {
    "type": "function",
    "function": {
        "name": "tides",
        "description": ${description},
        "parameters": {"type": "object", "properties": {"port": {"type": "string"}}},${more && `\n        ${more},`}
    },
}
`;
}

export const manifestWith = (changes: Record<string, string> = {}): string => {
  const fields = {
    schema: '"rapp-agent/1.0"',
    name: '"@acme/tides"',
    version: '"1.0.0"',
    display_name: '"Tides"',
    description: '"Lists the tides of a port."',
    author: '"Acme"',
    tags: '["sea"]',
    category: '"general"',
    ...changes,
  };
  return `__manifest__ = {\n${Object.entries(fields)
    .map(([key, value]) => `    "${key}": ${value},\n`)
    .join("")}}\n`;
};
