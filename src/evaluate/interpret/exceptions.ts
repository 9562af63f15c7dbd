// `try`, `with` and `raise`.
import type { Expression, Handler, Suite, Try, With } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import { escape, handOver, runUnknownCode } from "../effects/escape.ts";
import { EXCEPTION_BASES, PASSES_EXCEPTIONS } from "../effects/outside.ts";
import type { Exits, Frame, Machine } from "../state/machine.ts";
import type { Junction } from "../state/paths.ts";
import { becauseOf, isUnknown, slot, unknown, valuesOf, type Slot, type Value } from "../state/values.ts";
import { assign } from "./assignment.ts";
import { evaluate } from "./expressions.ts";
import { executeSuite } from "./statements.ts";
import { writeName } from "./variables.ts";

const MAY_RAISE = "may raise an exception";

function builtinException(value: Value): string | undefined {
  const name = isUnknown(value) ? /^builtins\.(\w+)$/.exec(value.path ?? "")?.[1] : undefined;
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
  // A handler gets an unknown in the exception's place.
  if (machine.catcher) escape(machine, raised, unknown("is caught somewhere", at));
  return machine.raise({ type, reason: "raises an exception", at });
}

/** Runs `body`, and `onException` on the paths where it raises. That gets the exception's class, if known. */
function guard(
  machine: Machine,
  body: () => void,
  otherwise: () => void,
  onException: (type: string | undefined) => void,
): void {
  const { paths, catcher: outer } = machine;
  const type = machine.heap.create<Slot | undefined>(undefined);
  paths.meet((done) => {
    paths.meet((junction) => {
      machine.catcher = { junction, type };
      try {
        body();
      } finally {
        machine.catcher = outer;
      }
      otherwise();
      paths.jump(done);
    });
    const { value, maybe } = type.state ?? {};
    onException(value?.kind === "str" && !maybe ? value.value : undefined);
  });
}

function reraise(machine: Machine, type: string | undefined, at: Span): never {
  const { reason, at: origin } = machine.lastRaised ?? { reason: MAY_RAISE, at };
  return machine.raise({ type, reason, at: origin });
}

/** Works out an iterator's next item. An exception of unknown class may be a StopIteration, which goes to `end`. */
export function stoppable(machine: Machine, end: Junction, at: Span, next: () => Value): Slot {
  const item = machine.heap.create<Slot | undefined>(undefined);
  const onException = (type: string | undefined): void => {
    if (!type) machine.paths.mayJump(end, unknown(MAY_RAISE, at));
    reraise(machine, type, at);
  };
  guard(
    machine,
    () => machine.heap.set(item, slot(next())),
    () => {},
    onException,
  );
  return item.state!;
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
  writeName(frame, target.name, slot(unknown("is a caught exception", target)));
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
  const cause = unknown("may or may not catch the exception", handler.type ?? node);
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
      cleanup();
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
  handOver(machine, [manager], at);
  const cause = isUnknown(manager) ? manager : unknown("is a context manager", at);
  const body = (inner: Frame): void => {
    if (target) assign(inner, target, slot(becauseOf(cause), at));
    executeWith(inner, node, from + 1);
  };
  const run = (): void => withCleanup(frame, at, body, () => runUnknownCode(machine, at));
  if (PASSES_EXCEPTIONS.test(cause.path ?? "")) return run();
  const maySwallow = (type: string | undefined): void =>
    machine.paths.branch(unknown("may swallow an exception", at), [() => {}, () => reraise(machine, type, at)]);
  guard(machine, run, () => {}, maySwallow);
}
