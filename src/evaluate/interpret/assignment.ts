import { isAtLeast } from "../../syntax/scan/version.ts";
import type { Assignment, Augmented, Expression, Sequence } from "../../syntax/tree/ast.ts";
import { noteRemoval } from "../effects/shared-state.ts";
import { newList } from "../operations/containers.ts";
import { collect } from "../operations/iteration.ts";
import { inPlace } from "../operations/operators.ts";
import { changeItem, getItem } from "../operations/subscripts.ts";
import type { Frame } from "../state/machine.ts";
import { DeferredSlot } from "../state/scope.ts";
import { becauseOf, isUnknown, slot, type Slot } from "../state/values.ts";
import { changeAttribute, getAttribute } from "./attributes.ts";
import { evaluate, evaluateSlot } from "./expressions.ts";
import { readName, writeName } from "./variables.ts";

/** Assigns `value` to `target`, or deletes the target if there is no value. */
export function assign(frame: Frame, target: Expression, value: Slot | undefined): void {
  const { machine, scope } = frame;
  switch (target.kind) {
    case "name": {
      const found = value ? undefined : scope.home(target.name).variables.read(target.name, target);
      if (!value && !found) machine.fail("NameError", "is not defined", target, "undefined-name");
      if (found?.maybe) machine.mayRaise(target);
      return writeName(frame, target.name, value);
    }
    case "attribute":
    case "subscript": {
      const owner = evaluate(frame, target.object);
      if (!value) noteRemoval(machine, owner, target);
      if (target.kind === "attribute") return changeAttribute(machine, owner, target.name, value, target);
      return changeItem(machine, owner, evaluate(frame, target.index), value, target);
    }
    default:
      return unpack(frame, target as Sequence, value!);
  }
}

function unpack(frame: Frame, { items: targets }: Sequence, { value, at }: Slot): void {
  const { machine } = frame;
  const starAt = targets.findIndex(({ kind }) => kind === "starred");
  let items = collect(machine, value, at);
  const spare = isUnknown(items) ? 0 : items.length - targets.length;
  if (isUnknown(items)) machine.mayRaise(at);
  else if (starAt < 0 ? spare !== 0 : spare < -1)
    items = machine.fail("ValueError", "has the wrong number of items to unpack", at);

  for (const [index, target] of targets.entries()) {
    const inner = target.kind === "starred" ? target.value : target;
    // `items` holds a new list each time, and a loop gives up on all that such lists contain.
    if (isUnknown(items)) assign(frame, inner, slot(becauseOf(items, [isUnknown(value) ? value : items]), at));
    else if (index === starAt) assign(frame, inner, slot(newList(machine, items.slice(index, index + spare + 1), at)));
    else assign(frame, inner, items[starAt >= 0 && index > starAt ? index + spare : index]);
  }
}

export function executeAssignment(frame: Frame, { targets, value, annotation }: Assignment): void {
  const { machine } = frame;
  if (value?.kind === "table" && machine.canDefer) {
    const build = (): Slot["value"] => machine.heap.timeless(() => evaluate(frame, value));
    assign(frame, targets[0]!, new DeferredSlot(build, () => value.parse()));
  } else if (value) {
    const assigned = evaluateSlot(frame, value);
    for (const target of targets) assign(frame, target, assigned);
  } else if (targets[0]!.kind !== "name") evaluateOwner(frame, targets[0]!);
  if (annotation && !frame.scope.lexical.isFunction) evaluateAnnotations(frame, [annotation]);
}

/** Of `a.b: int`, Python evaluates `a`, and of `a[b]: int` also `b`. */
function evaluateOwner(frame: Frame, target: Expression): void {
  if ("object" in target) evaluate(frame, target.object);
  if (target.kind === "subscript") evaluate(frame, target.index);
}

/** Annotations run up to Python 3.13, unless they are postponed. */
export function evaluateAnnotations(frame: Frame, annotations: Expression[]): void {
  const { machine, scope } = frame;
  if (annotations.length === 0 || scope.module.syntax.postponesAnnotations) return;
  if (isAtLeast(machine.environment.pythonVersion, "3.14")) return;
  for (const annotation of annotations) evaluate(frame, annotation.kind === "starred" ? annotation.value : annotation);
}

export function executeAugmented(frame: Frame, node: Augmented): void {
  const { machine } = frame;
  const { target, operator } = node;
  const update = (old: Slot["value"]): Slot =>
    slot(inPlace(machine, operator, old, evaluate(frame, node.value), node), node.value);
  if (target.kind === "name") writeName(frame, target.name, update(readName(frame, target)));
  else if (target.kind === "attribute") {
    const object = evaluate(frame, target.object);
    changeAttribute(machine, object, target.name, update(getAttribute(machine, object, target.name, target)), target);
  } else if (target.kind === "subscript") {
    const object = evaluate(frame, target.object);
    const index = evaluate(frame, target.index);
    changeItem(machine, object, index, update(getItem(machine, object, index, target)), target);
  }
}
