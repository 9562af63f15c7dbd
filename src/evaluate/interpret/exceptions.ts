// `try`, `with` and `raise`.
import type { Expression, Handler, Suite, Try, With } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import { EXCEPTION_BASES } from "../effects/builtin-names.ts";
import { escape } from "../effects/escape.ts";
import { handOver } from "../effects/give-up.ts";
import { behaviourOf } from "../effects/outside.ts";
import { guard, reraise } from "../operations/catching.ts";
import { isBuiltinData, lacksHooks } from "../operations/mistakes.ts";
import type { Exits, Frame } from "../state/machine.ts";
import { becauseOf, isUnknown, slot, unknown, valuesOf, type Value } from "../state/values.ts";
import { assign } from "./assignment.ts";
import { evaluate } from "./expressions.ts";
import { standardName } from "./outside.ts";
import { executeSuite } from "./statements.ts";
import { writeName } from "./variables.ts";

function builtinException(value: Value): string | undefined {
  const name = standardName(value)?.replace("builtins.", "");
  return name && EXCEPTION_BASES.has(name) ? name : undefined;
}

export function executeRaise(
  frame: Frame,
  value: Expression | undefined,
  cause: Expression | undefined,
  at: Span,
): never {
  const { machine } = frame;
  const callee = value?.kind === "call" ? value.callee : value;
  const raised = [value, cause].flatMap((part) => (part ? [evaluate(frame, part)] : []));
  const named = callee?.kind === "name" && !cause ? builtinException(evaluate(frame, callee)) : undefined;
  // An OSError picks its class from its arguments, and a generator turns a StopIteration into another.
  const type = /^(?:OSError|Unicode|Stop)/.test(named ?? "") ? undefined : named;
  // Python makes an instance of a class that is raised.
  for (const each of raised) if (each.kind === "class") machine.callWith(each, [], at);
  // A handler gets an unknown in the exception's place.
  if (machine.catcher) escape(machine, raised, unknown("caught-exception", at));
  return machine.raise({ type, message: "raises an exception", at });
}

/** Whether `except classes:` catches an exception of class `type`. Undefined if that cannot be told. */
function catches(classes: Value, type: string | undefined): boolean | undefined {
  const names = (classes.kind === "tuple" ? valuesOf(classes.items) : [classes]).map(builtinException);
  if (names.includes(undefined)) return undefined;
  if (names.includes("BaseException")) return true;
  for (let each = type; each; each = EXCEPTION_BASES.get(each)) if (names.includes(each)) return true;
  return type === undefined ? undefined : false;
}

function runHandler(frame: Frame, { target, body }: Handler): void {
  if (!target) return executeSuite(frame, body);
  writeName(frame, target.name, slot(unknown("caught-exception", target)));
  withCleanup(
    frame,
    target,
    (inner) => executeSuite(inner, body),
    () => writeName(frame, target.name, undefined),
  );
}

function dispatch(frame: Frame, node: Try, from: number, type: string | undefined): void {
  const { machine } = frame;
  const handler = node.handlers[from];
  if (!handler) return reraise(machine, type, node);
  const level = machine.budget.enter();
  const classes = handler.type && evaluate(frame, handler.type);
  const verdict = classes ? catches(classes, type) : true;
  const handle = (): void => runHandler(frame, handler);
  const pass = (): void => dispatch(frame, node, from + 1, type);
  const cause = unknown("may-raise", handler.type ?? node);
  if (handler.isGroup) {
    // Several `except*` clauses may run for one exception.
    machine.paths.branch(cause, [handle, () => {}]);
    machine.paths.branch(cause, [pass, () => {}]);
  } else if (verdict === undefined) {
    machine.mayRaise(node);
    machine.paths.branch(cause, [handle, pass]);
  } else (verdict ? handle : pass)();
  machine.budget.leave(level);
}

/** Runs `cleanup` on every way out of `body`. */
function withCleanup(frame: Frame, at: Span, body: (frame: Frame) => void, cleanup: () => void): void {
  const { machine, exits } = frame;
  const { paths } = machine;
  const intercept = ([kind, ...rest]: (keyof Exits)[], inner: Exits): void => {
    if (!kind) {
      const onException = (type: string | undefined): void => {
        cleanup();
        reraise(machine, type, at);
      };
      guard(
        machine,
        () => body({ ...frame, exits: inner }),
        () => {},
        onException,
      );
      return;
    }
    paths.meet((done) => {
      paths.meet((exit) => {
        intercept(rest, { ...inner, [kind]: exit });
        paths.jump(done);
      });
      // The cleanup may begin another `return`, and cancel it.
      const pending = frame.result?.state;
      cleanup();
      if (kind === "return") machine.heap.set(frame.result!, pending);
      paths.jump(exits[kind]!);
    });
  };
  intercept(Object.keys(exits) as (keyof Exits)[], {});
  cleanup();
}

export function executeTry(frame: Frame, node: Try): void {
  const { body, handlers, otherwise, cleanup } = node;
  const attempt = (inner: Frame): void => {
    const run = (suite: Suite | undefined) => (): void => suite && executeSuite(inner, suite);
    if (handlers.length === 0) run(body)();
    else guard(frame.machine, run(body), run(otherwise), (type) => dispatch(inner, node, 0, type));
  };
  if (cleanup) withCleanup(frame, node, attempt, () => executeSuite(frame, cleanup));
  else attempt(frame);
}

export function executeWith(frame: Frame, node: With, from = 0): void {
  const { machine } = frame;
  const item = node.items[from];
  if (!item) return executeSuite(frame, node.body);
  const { manager: at, target } = item;
  const manager = evaluate(frame, at);
  if (isBuiltinData(manager) || lacksHooks(manager, "__enter__", "__aenter__"))
    machine.fail("TypeError", "is not a context manager", at);
  handOver(machine, [manager], at);
  const cause = isUnknown(manager) ? manager : unknown("context-manager", at);
  const body = (inner: Frame): void => {
    if (target) assign(inner, target, slot(becauseOf(cause), at));
    executeWith(inner, node, from + 1);
  };
  const run = (): void => withCleanup(frame, at, body, () => void handOver(machine, [], at));
  if (behaviourOf(cause).passesExceptions) return run();
  const maySwallow = (type: string | undefined): void =>
    machine.paths.branch(unknown("context-manager", at), [() => {}, () => reraise(machine, type, at)]);
  guard(machine, run, () => {}, maySwallow);
}
