import type {
  Assignment,
  ClassDefinition,
  Expression,
  For,
  FunctionDefinition,
  If,
  Match,
  Statement,
  Suite,
  While,
} from "../../syntax/tree/ast.ts";
import { spanIn, spanOf } from "../../text/span.ts";
import { escape } from "../effects/escape.ts";
import { readOnly } from "../effects/give-up.ts";
import { nameOfModule } from "../effects/reflection.ts";
import { truthOf } from "../operations/compare.ts";
import { docstringOf } from "../operations/docstrings.ts";
import { iterate, repeatUnknown } from "../operations/iteration.ts";
import type { Frame, Machine } from "../state/machine.ts";
import type { Junction } from "../state/paths.ts";
import { DeferredSlot, type ModuleScope } from "../state/scope.ts";
import { none, slot, unknown, type Unknown, type Value } from "../state/values.ts";
import { assign, evaluateAnnotations, executeAssignment, executeAugmented } from "./assignment.ts";
import { defineClass } from "./classes.ts";
import { executeRaise, executeTry, executeWith } from "./exceptions.ts";
import { evaluate, evaluateArguments, evaluateSlot, makeFunction } from "./expressions.ts";
import { executeImport } from "./imports.ts";
import { writeName } from "./variables.ts";

/** Runs a file as an import would. Where nothing could catch it, an exception is noted, and the rest still runs. */
export function executeModule(machine: Machine, scope: ModuleScope): void {
  const { body, file } = scope.syntax;
  const frame: Frame = { machine, scope, exits: {} };
  const top = spanOf(file, 0, 0);
  writeName(frame, "__name__", slot(nameOfModule(scope, top)));
  writeName(
    frame,
    "__doc__",
    new DeferredSlot(
      () => docstringOf(machine, body, top),
      () => top,
    ),
  );
  if (machine.catcher || !machine.paths.isCertain) executeSuite(frame, body);
  else for (const statement of body.statements()) machine.runTask(statement, () => execute(frame, statement));
}

export function executeSuite(frame: Frame, suite: Suite): void {
  for (const statement of suite.statements()) execute(frame, statement);
}

function execute(frame: Frame, node: Statement): void {
  const { machine } = frame;
  machine.budget.spend(1);
  switch (node.kind) {
    case "assign":
      return executeAssignment(frame, node);
    case "expression":
      return void evaluate(frame, node.value);
    case "function":
    case "class":
      return define(frame, node);
    case "deferred":
      return defineLater(frame, node);
    case "import":
      return executeImport(frame, node);
    case "augmented":
      return executeAugmented(frame, node);
    case "if":
      return executeIf(frame, node, 0);
    case "for":
    case "while":
      return executeLoop(frame, node);
    case "try":
      return executeTry(frame, node);
    case "with":
      return executeWith(frame, node);
    case "match":
      return executeMatch(frame, node);
    case "return":
      machine.heap.set(frame.result!, node.value ? evaluateSlot(frame, node.value) : slot(none(node)));
      return machine.paths.jump(frame.exits.return!);
    case "break":
    case "continue":
      return machine.paths.jump(frame.exits[node.kind]!);
    case "raise":
      return executeRaise(frame, node.value, node.cause, node);
    case "assert":
      return decide(
        frame,
        node.condition,
        () => {},
        () => {
          if (node.detail) evaluate(frame, node.detail);
          machine.raise({ type: "AssertionError", message: "fails", at: node });
        },
      );
    case "delete":
      return node.targets.forEach((target) => assign(frame, target, undefined));
    case "unparsed": {
      const mentioned = node.mentions.flatMap(({ name }) => frame.scope.home(name).variables.get(name)?.value ?? []);
      return escape(machine, mentioned, unknown("syntax-error", spanIn(node.file, node.error.at)));
    }
    case "pass":
  }
}

const test = (frame: Frame, condition: Expression): boolean | Unknown =>
  truthOf(frame.machine, evaluate(frame, condition), condition);

export function decide(frame: Frame, condition: Expression, whenTrue: () => void, whenFalse: () => void): void {
  const truth = test(frame, condition);
  if (typeof truth === "boolean") (truth ? whenTrue : whenFalse)();
  else frame.machine.paths.branch(truth, [whenFalse, whenTrue]);
}

function executeIf(frame: Frame, node: If, from: number): void {
  for (let index = from; index < node.branches.length; index++) {
    const { condition, body } = node.branches[index]!;
    const truth = test(frame, condition);
    if (truth === true) return executeSuite(frame, body);
    if (truth === false) continue;
    return frame.machine.paths.branch(truth, [
      () => executeIf(frame, node, index + 1),
      () => executeSuite(frame, body),
    ]);
  }
  if (node.otherwise) executeSuite(frame, node.otherwise);
}

function executeLoop(frame: Frame, node: For | While): void {
  const { machine } = frame;
  const { paths } = machine;
  paths.meet((exit) => {
    const runBody = (): void =>
      paths.meet((next) =>
        executeSuite({ ...frame, exits: { ...frame.exits, break: exit, continue: next } }, node.body),
      );
    if (node.kind === "while") paths.meet((done) => repeatWhile(frame, node, runBody, done));
    else {
      iterate(machine, evaluate(frame, node.iterable), node.iterable, (item) => {
        assign(frame, node.target, item);
        runBody();
      });
    }
    if (node.otherwise) executeSuite(frame, node.otherwise);
  });
}

/** A loop that may end at any pass would pile up paths, so it is followed exactly for this many only. */
const MOST_UNCERTAIN_PASSES = 16;

function repeatWhile(frame: Frame, { condition }: While, runBody: () => void, done: Junction): never {
  const { machine } = frame;
  const { paths, budget } = machine;
  let cause: Unknown | undefined;
  const pass = (): void => {
    const truth = test(frame, condition);
    if (truth === false) paths.jump(done);
    if (typeof truth !== "boolean") paths.mayJump(done, (cause = truth));
    runBody();
  };
  for (let uncertain = 0; !budget.isLow && uncertain < MOST_UNCERTAIN_PASSES;) {
    const { arrivals } = paths;
    pass();
    if (cause) break;
    if (paths.arrivals > arrivals) uncertain++;
  }
  repeatUnknown(machine, cause ?? unknown("too-long", condition), pass);
  return paths.end();
}

/** Patterns are not matched: any case may be the one. */
function executeMatch(frame: Frame, node: Match): void {
  const { machine } = frame;
  const { paths } = machine;
  const subject = evaluate(frame, node.subject);
  const part = unknown("not-modelled", node.subject, [readOnly(machine, [subject], node.subject, "keeps")]);
  paths.meet((done) => {
    for (const { captures, guard, body } of node.cases) {
      const enter = (): void => {
        executeSuite(frame, body);
        paths.jump(done);
      };
      const matches = (): void => {
        for (const capture of captures) assign(frame, capture, slot(part, capture));
        if (guard) decide(frame, guard, enter, () => {});
        else enter();
      };
      paths.branch(part, [() => {}, matches]);
    }
  });
}

function defineLater(frame: Frame, { target, parse }: Extract<Statement, { kind: "deferred" }>): void {
  const { machine } = frame;
  if (!machine.canDefer) return execute(frame, parse());
  const build = (): Value => {
    const node = parse();
    return node.kind === "function" ? makeFunction(frame, node) : evaluate(frame, (node as Assignment).value!);
  };
  writeName(
    frame,
    target.name,
    new DeferredSlot(
      () => machine.heap.timeless(build),
      () => target,
    ),
  );
}

function define(frame: Frame, node: FunctionDefinition | ClassDefinition): void {
  const { machine } = frame;
  const decorators = node.decorators.map((decorator) => evaluateSlot(frame, decorator));
  let value: Value;
  if (node.kind === "class")
    value = defineClass(frame, node, evaluateArguments(frame, node.arguments, node.target).invocation);
  else {
    value = makeFunction(frame, node);
    evaluateAnnotations(frame, node.annotations);
  }
  for (const { value: decorator, at } of decorators.toReversed()) value = machine.callWith(decorator, [value], at);
  writeName(frame, node.target.name, slot(value, node.target));
}
