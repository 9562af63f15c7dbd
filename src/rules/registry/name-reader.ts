// The names that the registry finds in a class. It runs nothing, and follows far less than Python or agentmeta does.
import type { Call, ClassDefinition, Expression, Statement, Suite } from "../../syntax/tree/ast.ts";
import { walk } from "../../syntax/tree/walk.ts";
import type { Span } from "../../text/span.ts";
import { isText, member, type JsonNode } from "../../tool/json-node.ts";
import { writtenMember } from "./literals.ts";

export interface FoundName {
  value: string;
  at: Span;
}

export interface FoundNames {
  /** Every string that it takes for the agent's name. */
  own: FoundName[];
  inMetadata: FoundName[];
}

const nameOfDefinition = (statement: Statement): string | undefined =>
  statement.kind === "deferred" || statement.kind === "function" ? statement.target.name : undefined;

export const definesPerform = ({ body }: ClassDefinition): boolean =>
  body.statements().some((statement) => nameOfDefinition(statement) === "perform");

/** `x` or `self.x`. */
function variableOf(node: Expression): string | undefined {
  if (node.kind === "name") return node.name;
  const isOnSelf = node.kind === "attribute" && node.object.kind === "name" && node.object.name === "self";
  return isOnSelf ? `self.${node.name}` : undefined;
}

/** In the order of Python's `ast.walk`, which finishes one depth before the next. A call lies below its statement. */
function* stepsOf(body: Suite): Generator<Statement | Call> {
  let level: (Statement | Call)[] = body.statements();
  while (level.length > 0) {
    yield* level;
    const next: (Statement | Call)[] = [];
    for (const parent of level) {
      walk(parent.kind === "deferred" ? parent.parse() : parent, (node) => {
        const isStep = node !== parent && (node.kind === "assign" || node.kind === "call" || node.kind === "if");
        if (isStep) next.push(node);
        // Displays are most of a constructor, and hold neither.
        return !isStep && node.kind !== "dict";
      });
    }
    level = next;
  }
}

export function readNames({ body }: ClassDefinition, manifest: JsonNode | undefined): FoundNames {
  const names: FoundNames = { own: [], inMetadata: [] };
  const variables = new Map<string | undefined, string>();

  const textOf = (node: Expression): string | undefined => {
    if (node.kind === "string") return node.value;
    if (node.kind !== "subscript") return variables.get(variableOf(node));
    if (variableOf(node.object) !== "__manifest__" || node.index.kind !== "string") return undefined;
    const field = member(manifest, node.index.value);
    return isText(field) ? field.value : undefined;
  };
  const note = (list: FoundName[], at: Expression | undefined): void => {
    const value = at && textOf(at);
    if (value !== undefined) list.push({ value, at: at! });
  };
  const follow = (step: Statement | Call): void => {
    if (step.kind === "call" && step.callee.kind === "attribute" && step.callee.name === "__init__") {
      const first = step.arguments.find(({ label }) => label === undefined || label === "*");
      note(names.own, (first ?? step.arguments.find(({ label }) => label === "name"))?.value);
    }
    if (step.kind !== "assign" || !step.value || step.annotation) return;
    for (const variable of step.targets.map(variableOf)) {
      const text = textOf(step.value);
      if (variable === "name" || variable === "self.name") note(names.own, step.value);
      if (variable === "metadata" || variable === "self.metadata")
        note(names.inMetadata, writtenMember(step.value, "name"));
      if (variable && text !== undefined) variables.set(variable, text);
    }
  };

  for (const statement of body.statements()) {
    follow(statement);
    if (nameOfDefinition(statement) !== "__init__") continue;
    const constructor = statement.kind === "deferred" ? statement.parse() : statement;
    if (constructor.kind === "function") for (const step of stepsOf(constructor.body)) follow(step);
  }
  return names;
}
