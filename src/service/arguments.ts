// Completion and hover for the name of an argument, as in `kwargs.get("port")`.
import { propertiesOf, usageOf } from "../agent/arguments/index.ts";
import type { AgentModel, FileModel } from "../agent/model.ts";
import { linesAround } from "../syntax/query.ts";
import { quote } from "../text/diagnostic.ts";
import { contains, offsets, type Span } from "../text/span.ts";
import { isText, member, type JsonNode } from "../tool/json-node.ts";
import { jsonOf, unresolvedIn } from "../tool/reading.ts";
import { textsIn } from "../tool/schema.ts";
import type { Completion, Completions } from "./completion.ts";
import { distinct, jsonPart, textPart, type Explanation, type HoverPart } from "./hover-parts.ts";
import { restOfLiteral } from "./string-literal.ts";

/** The start of a read, up to the cursor: the variable, the opening quote and what has been typed of the name. */
const OPEN_READ = /(?<![\w.])(\w+)(?:\.(?:get|pop|setdefault)\(|\[)\s*(["']?)([\p{L}\p{N}_$@/.-]*)$/u;
const REST_OF_NAME = /^[\p{L}\p{N}_$@/.-]*/u;
const COMMENT = /^(?:[^#"']|"[^"]*"|'[^']*')*#/;
const REACH = 300;

function descriptionOf(schema: JsonNode): string | undefined {
  const description = member(schema, "description");
  return isText(description) ? description.value : undefined;
}

/** The schema's properties, inside `kwargs.get("` or `kwargs["`. It reads the text, as the line is mostly unfinished. */
export function completeArgument(model: FileModel, offset: number): Completions | undefined {
  const { file } = model.module;
  const before = file.text.slice(Math.max(0, offset - REACH), offset);
  const [, variable, mark = "", typed = ""] = OPEN_READ.exec(before) ?? [];
  const isInComment = COMMENT.test(before.slice(before.lastIndexOf("\n") + 1));
  // Without a quote, what is being typed is a variable.
  if (!variable || isInComment || (!mark && typed)) return undefined;

  const after = file.text.slice(offset, offset + REACH);
  const rest = REST_OF_NAME.exec(after)![0].length;
  if (!mark && /^[\w"']/.test(after)) return undefined;
  const replaced = offsets(offset - typed.length, offset + rest + (after[rest] === mark ? 1 : 0));
  const items = new Map<string, Completion>();
  for (const agent of model.agents.filter((each) => holdsArguments(model, each, variable, offset))) {
    for (const [label, { value }] of propertiesOf(agent)) {
      const text = restOfLiteral(label, mark || undefined);
      items.set(label, { label, kind: "value", detail: descriptionOf(value), text });
    }
  }
  return items.size > 0 ? { range: file.lines.range(replaced), items: [...items.values()] } : undefined;
}

function holdsArguments(model: FileModel, agent: AgentModel, variable: string, offset: number): boolean {
  const { file, lines } = model.module;
  // The cursor may be past the end of what parses, so the enclosing lines are compared.
  const around = linesAround(lines, offset);
  const isAround = (code: Span): boolean => code.file === file && around.some(({ start }) => start === code.start);
  // A method that nothing calls yet is known only by the usual name.
  if (variable === "kwargs" && agent.lineage.some(isAround)) return true;
  return usageOf(model, agent)?.holders.some(({ name, within }) => name === variable && isAround(within)) ?? false;
}

/** What the schema says about the argument that is read at the cursor. */
export function describeArgument(model: FileModel, cursor: Span): Explanation | undefined {
  const answers = model.agents.flatMap((agent) => {
    const read = usageOf(model, agent)?.reads.find(({ at }) => contains(at, cursor));
    return read ? { at: read.at, parts: explain(agent, read.name) } : [];
  });
  const parts = distinct(answers.map((answer) => answer.parts)).flat();
  return parts.length > 0 ? { at: answers[0]!.at, parts } : undefined;
}

function explain(agent: AgentModel, name: string): HoverPart[] {
  const schema = propertiesOf(agent).get(name)?.value;
  if (!schema) return [];
  const required = member(agent.tool.parameters, "required");
  const isRequired = textsIn(required).some(({ value }) => value === name);
  const kind = isRequired ? "a required" : unresolvedIn(required).length > 0 ? "an" : "an optional";
  const parts = [textPart(`${quote(name)} is ${kind} argument.`)];
  const description = descriptionOf(schema);
  if (description) parts.push(textPart(description));
  if (schema.kind !== "dict") return parts;
  const known = [...schema.members].filter(
    ([key, { value }]) => key !== "description" && unresolvedIn(value).length === 0,
  );
  const keywords = Object.fromEntries(known.map(([key, { value }]) => [key, jsonOf(value)]));
  return known.length > 0 ? [...parts, jsonPart(keywords)] : parts;
}
