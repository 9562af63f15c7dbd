import type { Comprehension, Expression } from "../../syntax/tree/ast.ts";
import { LexicalScope } from "../../syntax/tree/lexical-scope.ts";
import { readOnly } from "../effects/give-up.ts";
import { append, newDict, newList, newSet, putEntry } from "../operations/containers.ts";
import { isIterable, iterate, singleUse, type Visit } from "../operations/iteration.ts";
import type { Frame } from "../state/machine.ts";
import { Scope } from "../state/scope.ts";
import { isUnknown, type Value } from "../state/values.ts";
import { assign } from "./assignment.ts";
import { evaluate, evaluateSlot, makeFunction } from "./expressions.ts";
import { decide } from "./statements.ts";

function namesIn(target: Expression): string[] {
  if (target.kind === "starred") return namesIn(target.value);
  if (target.kind === "tuple" || target.kind === "list") return target.items.flatMap(namesIn);
  return target.kind === "name" ? [target.name] : [];
}

/** Runs `produce` for each pass through the `for` and `if` clauses from `depth` on. */
function loop(frame: Frame, node: Comprehension, depth: number, source: Value, produce: () => void): void {
  const { machine } = frame;
  const { target, iterable, conditions } = node.generators[depth]!;
  const next = node.generators[depth + 1];
  const filter = (index: number): void => {
    const level = machine.budget.enter();
    const condition = conditions[index];
    if (condition)
      decide(
        frame,
        condition,
        () => filter(index + 1),
        () => {},
      );
    else if (next) loop(frame, node, depth + 1, evaluate(frame, next.iterable), produce);
    else produce();
    machine.budget.leave(level);
  };
  iterate(machine, source, iterable, (item) => {
    assign(frame, target, item);
    filter(0);
  });
}

export function evaluateComprehension(outer: Frame, node: Comprehension): Value {
  const { machine } = outer;
  const { builds, element, generators } = node;
  const source = evaluate(outer, generators[0]!.iterable);
  const names = new Set(generators.flatMap(({ target }) => namesIn(target)));
  const frame: Frame = { machine, scope: new Scope(machine.heap, outer.scope.lexical, outer.scope, names), exits: {} };
  const each = (visit: Visit): void => loop(frame, node, 0, source, () => visit(evaluateSlot(frame, element.value)));

  if (builds === "generator") {
    // If unknown code gets the generator, it can do what a function with this body could.
    const scope = new LexicalScope("function");
    const asFunction = makeFunction(frame, {
      kind: "lambda",
      file: node.file,
      start: node.start,
      end: node.end,
      parameters: [],
      body: node,
      scope,
    });
    // Making a generator already asks its first iterable for an iterator.
    if (!isIterable(source)) readOnly(machine, [source], node);
    return singleUse(machine, [source, asFunction], node, each);
  }
  const result =
    builds === "list" ? newList(machine, [], node) : builds === "set" ? newSet(machine, node) : newDict(machine, node);
  if (result.kind === "list") each((item) => append(machine, result, item));
  else if (result.kind === "set") each((item) => putEntry(machine, result, item.value, item));
  else
    loop(frame, node, 0, source, () =>
      putEntry(machine, result, evaluate(frame, element.key!), evaluateSlot(frame, element.value)),
    );
  machine.computed.set(node, !isUnknown(result.contents.state) && machine.computed.get(node) !== false);
  return result;
}
