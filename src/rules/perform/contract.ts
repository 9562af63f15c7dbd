// The two sides that these rules compare: what the schema offers, and what `perform` asks for.
import { propertiesOf, usageOf } from "../../agent/arguments/index.ts";
import type { Read, Test, Usage } from "../../agent/arguments/usage.ts";
import { performOf } from "../../agent/discover.ts";
import type { AgentModel, FileModel } from "../../agent/model.ts";
import type { Repair } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import type { SourceEdit } from "../../tool/edit.ts";
import { isItems, isText, member, type Items, type JsonNode, type Member, type Text } from "../../tool/json-node.ts";
import { COMBINATORS } from "../../tool/schema.ts";

export interface Contract {
  agent: AgentModel;
  properties: ReadonlyMap<string, Member>;
  usage: Usage;
  /** Other agents may run the same `perform`, so it may serve more than this schema. */
  isShared: boolean;
}

export function contractsOf(file: FileModel): Contract[] {
  const users = new Map<Span | undefined, number>();
  for (const perform of file.agents.map(performOf)) users.set(perform, (users.get(perform) ?? 0) + 1);
  return file.agents.flatMap((agent) => {
    const usage = usageOf(file, agent);
    const perform = performOf(agent);
    const isShared = users.get(perform)! > 1 || perform?.file !== agent.node.file;
    return usage ? { agent, properties: propertiesOf(agent), usage, isShared } : [];
  });
}

/** The names of the arguments that the model is offered, unless they are open-ended or unknown. */
export function offeredBy({ tool: { parameters } }: AgentModel): Set<string> | undefined {
  const properties = member(parameters, "properties");
  const extra = member(parameters, "additionalProperties");
  const isOpen =
    (extra && (extra.kind !== "scalar" || extra.value)) ||
    [...COMBINATORS, "$ref", "patternProperties"].some((key) => member(parameters, key));
  if (isOpen || parameters?.kind !== "dict") return undefined;
  if (!properties) return new Set();
  return properties.kind === "dict" ? new Set(properties.members.keys()) : undefined;
}

/** Keywords that hosts add themselves. */
const INJECTED = /^(?:_|(?:user_guid|user_id|session_id|conversation_history|context|upstream_slush|data_slush)$)/;

/** The reads that only the model can answer, since neither a host nor the code itself supplies the argument. */
export const readsOfModel = ({ reads, supplied }: Usage): Read[] =>
  reads.filter(
    ({ name, form, isDoubtful }) =>
      !INJECTED.test(name) && (form === "signature" || (!isDoubtful && !supplied.has(name))),
  );

/** The property's `enum`, if that is a list of known strings. */
export function enumOf(schema: JsonNode): { list: Items; members: Text[] } | undefined {
  const list = member(schema, "enum");
  return isItems(list) && list.items.length > 0 && list.items.every(isText) ? { list, members: list.items } : undefined;
}

/** Gives the members as a test sees them, after `.lower()` and the like. Tests of one variable share the work. */
export function normalizing(members: readonly Text[]): (test: Test) => ReadonlyMap<string, Text[]> {
  const known = new Map<Test["normalize"], Map<string, Text[]>>();
  return ({ normalize }) => {
    let normalized = known.get(normalize);
    if (normalized) return normalized;
    known.set(normalize, (normalized = new Map()));
    for (const each of members) {
      const value = normalize(each.value);
      normalized.set(value, [...(normalized.get(value) ?? []), each]);
    }
    return normalized;
  };
}

/** Each fix costs a pass over its dict or list, so only the first findings of a rule get one. */
export const MOST_FIXES = 50;

/** A change to the schema is never safe: it changes what the model is told. */
export function schemaFix(title: string, edits: SourceEdit[] | undefined, finding: Span): Repair | undefined {
  return edits?.every(({ at }) => at.file === finding.file) ? { title, safe: false, edits } : undefined;
}
