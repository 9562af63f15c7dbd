// Enters the file's own functions and methods with the values that a call gives them.
import type { Call, FunctionDefinition, Lambda, Parameter } from "../../syntax/tree/ast.ts";
import { lastWordOf } from "../../syntax/tree/handlers.ts";
import { LexicalScope } from "../../syntax/tree/lexical-scope.ts";
import { textAt } from "../../text/span.ts";
import { visit } from "./expressions.ts";
import { readParameter, supplyAll } from "./keywords.ts";
import { visitBody } from "./statements.ts";
import { argumentsAmong, Frame, KEYWORDS, SELF, union, UNKNOWN } from "./trace.ts";
import type { Code, Options, Path, Trace, Value } from "./trace.ts";
import { mentionsFollowed, setVariable } from "./variables.ts";

type Callable = FunctionDefinition | Lambda;

/** Marks a parameter that Python fills from the arguments, because the call has `**kwargs`. */
const FROM_KEYWORDS: Options = [];

/** Any other decorator may change what the function is given. */
const PLAIN_DECORATORS = new Set(["staticmethod", "classmethod"]);

const isPlain = (node: Callable): boolean =>
  node.kind === "lambda" || node.decorators.every((decorator) => PLAIN_DECORATORS.has(lastWordOf(decorator) ?? ""));

/** Calls one of the things that the callee may be. */
export function callValue(target: Value, call: Call, given: Options[], frame: Frame): Options {
  const node = target.kind === "code" ? target.node : undefined;
  const isFollowed = (node?.kind === "function" || node?.kind === "lambda") && isPlain(node);
  const values = isFollowed ? matchParameters(node, target as Code, call, given, frame) : undefined;
  if (isFollowed && values) return enter(node, (target as Code).frame, frame, values);
  frame.trace.handOver(union(...given), call);
  return [UNKNOWN];
}

const takesKeyword = ({ role }: Parameter): boolean => role === "either" || role === "keyword-only";

/** The value of each parameter. Undefined if the call cannot be matched with them. */
function matchParameters(
  node: Callable,
  { isBound }: Code,
  call: Call,
  given: Options[],
  frame: Frame,
): Options[] | undefined {
  const { parameters } = node;
  const decorator = node.kind === "function" && node.decorators[0] ? lastWordOf(node.decorators[0]) : undefined;
  const positional = parameters.filter(({ role }) => role === "positional-only" || role === "either");
  const values = new Map<Parameter | undefined, Options>();
  if (decorator === "classmethod" || (isBound && !decorator))
    values.set(positional.shift(), [isBound ? SELF : UNKNOWN]);

  const spreads = call.arguments.some(({ label }, index) => label === "**" && given[index]!.includes(KEYWORDS));
  for (const [index, { label, value }] of call.arguments.entries()) {
    const options = given[index]!;
    if (label === "*") return undefined;
    if (label === "**") {
      if (spreads) supplyAll(frame, options);
      continue;
    }
    const parameter = label ? parameters.find((each) => each.name === label && takesKeyword(each)) : positional.shift();
    if (parameter) {
      values.set(parameter, options);
      frame.trace.filled.add(parameter);
    } else {
      frame.trace.handOver(options, value);
      const isPassedOn = argumentsAmong(options).some(({ read }) => read.name === label);
      if (label && spreads && !isPassedOn) frame.trace.usage.supplied.add(label);
    }
  }
  return parameters.map((parameter) => values.get(parameter) ?? (spreads ? filledFromKeywords(parameter) : [UNKNOWN]));
}

function filledFromKeywords(parameter: Parameter): Options {
  if (parameter.role === "**") return [KEYWORDS];
  return takesKeyword(parameter) ? FROM_KEYWORDS : [UNKNOWN];
}

/** Visits `perform` as a host calls it: with the model's arguments as keywords. */
export function enterPerform(trace: Trace): void {
  const { perform } = trace;
  const host = new Frame(trace, new LexicalScope("module"));
  const values = perform.parameters.map((parameter, index) =>
    index === 0 && parameter.role !== "**" && parameter.role !== "*" ? [SELF] : filledFromKeywords(parameter),
  );
  trace.release(enter(perform, host, host, values), perform.target);
  if (!isPlain(perform)) trace.loseTrack(perform.decorators[0]!);
}

/** Only these can be keys, tables or functions. Dropping the rest lets more calls share one visit. */
function simplified(options: Options): Options {
  const isUseless = (value: Value): boolean =>
    value.kind === "code" &&
    !/^(?:string|constant|name|attribute|list|tuple|set|dict|function|lambda)$/.test(value.node.kind);
  return options.some(isUseless) ? union(options.map((value) => (isUseless(value) ? UNKNOWN : value))) : options;
}

const isSameList = (a: Options, b: Options): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);

const isSamePath = (a: Path, b: Path): boolean =>
  a.isConditional === b.isConditional && a.isInTry === b.isInTry && a.handlesKeyError === b.handlesKeyError;

/** Visits an inner function or a lambda that is handed to other code, which may call it. */
export function enterLater(node: Callable, frame: Frame): void {
  const result = frame.conditionally(() => enter(node, frame, frame));
  frame.trace.release(result, node);
}

/** Visits a function that is written in `home`, and gives what it may return. */
function enter(node: Callable, home: Frame, caller: Frame, values?: Options[]): Options {
  const { trace, path } = caller;
  const given = values?.map(simplified) ?? node.parameters.map(() => [UNKNOWN]);
  const isInner = home.scope.isFunction;
  const earlier = trace.results.get(node) ?? [];
  trace.budget.spend(earlier.length);
  const same = earlier.find(
    (each) =>
      (!isInner || each.home === home) &&
      isSamePath(each.path, path) &&
      each.given.every((options, index) => isSameList(options, given[index]!)),
  );
  if (same) return same.result;
  // A function that calls itself finds this entry.
  const entry = { home, given, path, result: [UNKNOWN] as Options };
  trace.results.set(node, [...earlier, entry]);

  const frame = new Frame(trace, node.scope, isInner ? home : undefined);
  frame.path = path;
  const form = caller.scope.isFunction ? "parameter" : "signature";
  for (const [index, parameter] of node.parameters.entries()) {
    const options = given[index]!;
    setVariable(parameter.name, options === FROM_KEYWORDS ? readParameter(frame, parameter, form) : options, frame);
  }
  if (node.kind === "lambda") return (entry.result = visit(node.body, frame));

  home.uncalled.delete(node);
  if (["locals()", "vars()"].some((call) => textAt(node).includes(call))) trace.loseTrack(node.target);
  visitBody(node.body, frame);
  for (const inner of frame.uncalled) {
    if (mentionsFollowed(inner, frame)) enterLater(inner, frame);
  }
  return (entry.result = frame.returned.size > 0 ? simplified([...frame.returned]) : [UNKNOWN]);
}
