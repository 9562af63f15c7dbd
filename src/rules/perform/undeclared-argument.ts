import { performOf } from "../../agent/discover.ts";
import type { AgentModel } from "../../agent/model.ts";
import type { Expression, FunctionDefinition } from "../../syntax/tree/ast.ts";
import { walk } from "../../syntax/tree/walk.ts";
import { quote } from "../../text/diagnostic.ts";
import type { Span } from "../../text/span.ts";
import { member } from "../../tool/json-node.ts";
import { COMBINATORS } from "../../tool/schema.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

/** Keywords that hosts add themselves. */
const INJECTED = /^(?:_|(?:user_guid|user_id|session_id|conversation_history|context|upstream_slush|data_slush)$)/;

/** The names of the arguments that the model is offered, unless they are open-ended or unknown. */
export function offeredBy({ metadata }: AgentModel): Set<string> | undefined {
  const parameters = member(metadata, "parameters");
  const properties = member(parameters, "properties");
  const extra = member(parameters, "additionalProperties");
  const isOpen =
    (extra && (extra.kind !== "scalar" || extra.value)) ||
    [...COMBINATORS, "$ref"].some((key) => member(parameters, key));
  return properties?.kind === "dict" && !isOpen ? new Set(properties.members.keys()) : undefined;
}

export interface ArgumentUse {
  name: string;
  at: Span;
  /** `perform` raises without it. */
  isNeeded: boolean;
}

/** The arguments that `perform` asks for: its own parameters, `kwargs["x"]` and `kwargs.get("x")`. */
export function argumentsRead({ parameters, body }: FunctionDefinition): ArgumentUse[] {
  const named = parameters.slice(1).filter(({ role }) => role !== "*" && role !== "**");
  const uses: ArgumentUse[] = named.map((at) => ({ name: at.name, at, isNeeded: !at.fallback }));
  const kwargs = parameters.find(({ role }) => role === "**")?.name;
  const isKwargs = (node: Expression): boolean => node.kind === "name" && node.name === kwargs;
  const keyOf = (node: Expression | undefined): string | undefined =>
    node?.kind === "string" ? node.value : undefined;
  const [written, guarded] = [new Set<string | undefined>(), new Set<string | undefined>()];
  let isReplaced = false;
  if (!kwargs) return uses;
  walk(body, (node) => {
    if ("scope" in node && node.scope.bound.has(kwargs)) return false;
    if (node.kind === "assign") {
      isReplaced ||= node.targets.some(isKwargs);
      for (const target of node.targets)
        if (target.kind === "subscript" && isKwargs(target.object)) written.add(keyOf(target.index));
    } else if (node.kind === "comparison" && isKwargs(node.rest[0]!.operand)) guarded.add(keyOf(node.first));
    else if (node.kind === "subscript" && isKwargs(node.object) && node.index.kind === "string") {
      uses.push({ name: node.index.value, at: node.index, isNeeded: true });
    } else if (node.kind === "call" && node.callee.kind === "attribute" && isKwargs(node.callee.object)) {
      const key = node.arguments[0]?.value;
      isReplaced ||= node.callee.name === "update";
      if (node.callee.name === "setdefault") written.add(keyOf(key));
      else if (key?.kind === "string") uses.push({ name: key.value, at: key, isNeeded: false });
      guarded.add(keyOf(key));
    }
    return true;
  });
  const isAskedFor = ({ name }: ArgumentUse, index: number): boolean =>
    index < named.length || (!isReplaced && !written.has(name));
  return uses
    .filter(isAskedFor)
    .filter(({ name }) => !INJECTED.test(name))
    .map((use) => ({ ...use, isNeeded: use.isNeeded && !guarded.has(use.name) }));
}

export const undeclaredArgument: Rule = {
  code: "undeclared-argument",
  severity: "info",
  summary: "`perform` reads an argument that the schema never offers.",
  details: `The model does not know of the argument, so it will not send it. That is a warning if \`perform\` raises
without it. Otherwise it is often meant, for other agents or as an old spelling. Keywords that hosts add, such as
\`user_guid\`, and names that start with \`_\` are left alone.`,
  example: { source: agentWith({ perform: 'def perform(self, **kwargs):\n        return kwargs["harbour"]' }) },
  needsValidSyntax: true,
  check({ file, report }) {
    for (const agent of file.agents) {
      const known = offeredBy(agent);
      const perform = performOf(agent);
      // A `perform` that several agents inherit may serve all their schemas.
      if (!known || !perform || file.agents.some((other) => other !== agent && other.perform === agent.perform))
        continue;
      for (const { name, at, isNeeded } of argumentsRead(perform)) {
        if (known.has(name)) continue;
        known.add(name);
        const message = `\`perform\` ${isNeeded ? "needs" : "reads"} ${quote(name)}, but the schema does not offer it to the model.`;
        report({ message, at, severity: isNeeded ? "warning" : "info" });
      }
    }
  },
};
