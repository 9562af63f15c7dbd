// Follows the arguments through a call: of a method of theirs, of a builtin, or of the file's own code.
import type { Call } from "../../syntax/tree/ast.ts";
import { textAt } from "../../text/span.ts";
import { dereference, visit } from "./expressions.ts";
import { callValue } from "./functions.ts";
import { callMethod, merge } from "./keywords.ts";
import { isNone, resolve } from "./resolve.ts";
import { refuseOthers, soundsLikeRefusal, testMembership, testsMadeBy } from "./tests.ts";
import {
  argumentsAmong,
  KEYWORDS,
  SELF,
  union,
  UNKNOWN,
  written,
  type Frame,
  type Options,
  type Value,
} from "./trace.ts";

export function visitCall(call: Call, frame: Frame): Options | undefined {
  const { trace } = frame;
  const { callee } = call;
  const receiver = visit(callee.kind === "attribute" ? callee.object : callee, frame);
  const given = call.arguments.map(({ value }) => visit(value, frame));

  if (callee.kind === "attribute") {
    if (receiver.includes(KEYWORDS)) return callMethod(frame, call, callee.name, receiver, given);
    if (argumentsAmong(receiver).length > 0) return callOnArgument(call, callee.name, receiver, given, frame);
    // `requests.get(url, params=kwargs)` is no look-up.
    const isLookUp = callee.name === "get" && given.length > 0 && !given.some((options) => options.includes(KEYWORDS));
    if (isLookUp && !receiver.includes(SELF)) return lookUpInTable(call, receiver, given, frame);
  }
  const builtin = callBuiltin(call, given, frame);
  if (builtin) return builtin;

  const isInner = callee.kind === "name" && frame.variable(callee.name)?.some(({ kind }) => kind === "code");
  if (isInner || given.some((options) => options.some((value) => trace.isFollowed(value)))) {
    const targets = resolve([written(callee, frame)]).filter((target) => !isNone(target));
    const callEach = (): Options => union(...targets.map((target) => callValue(target, call, given, frame)));
    return targets.length > 1 ? frame.conditionally(callEach) : callEach();
  }
  for (const options of given) trace.check(options);
  return undefined;
}

/** `TABLE.get(action, fallback)` */
function lookUpInTable(call: Call, table: Options, [key, fallback = []]: Options[], frame: Frame): Options {
  const tests = testsMadeBy(frame, () => testMembership(frame, key!, table, call));
  const otherwise = call.arguments[1]?.value;
  if (otherwise && soundsLikeRefusal(otherwise)) refuseOthers(frame, tests, otherwise);
  return [written(call, frame), ...fallback.filter(({ kind }) => kind !== "code")];
}

function callOnArgument(call: Call, method: string, receiver: Options, given: Options[], frame: Frame): Options {
  const { trace } = frame;
  dereference(receiver, call.callee, frame);
  trace.handOver(union(...given), call);
  const results: Value[] = [];
  for (const value of receiver) {
    // A fallback stays as it is written, since a test puts it through the argument's methods.
    if (value.kind !== "argument") {
      results.push(value);
      continue;
    }
    const normalize = trace.normalizers.extend(value.normalize, method, call);
    if (!normalize) {
      trace.handOver(receiver, call);
      return [UNKNOWN];
    }
    results.push({ ...value, normalize });
  }
  return results;
}

/** Undefined unless it is one of the few builtins that code often hands its arguments to. */
function callBuiltin(call: Call, given: Options[], frame: Frame): Options | undefined {
  const { trace } = frame;
  const [first = [UNKNOWN]] = given;
  const name = call.callee.kind === "name" ? call.callee.name : undefined;
  switch (name) {
    case "dict":
      if (!given.some((options) => options.includes(KEYWORDS))) return undefined;
      merge(frame, call, given);
      return [KEYWORDS];
    case "int":
    case "float":
    case "len":
      dereference(first, call, frame);
      trace.check(first);
      return [UNKNOWN];
    case "bool":
    case "isinstance":
      trace.check(first);
      return [UNKNOWN];
    case "str":
      trace.release(first, call);
      return first.map((value) => (value === KEYWORDS ? UNKNOWN : value));
    case "hasattr":
    case "getattr":
      // The attribute's name may be made from any argument that stands in it.
      for (const [variable, options] of frame.variables) {
        if (argumentsAmong(options).length > 0 && textAt(call).includes(variable)) trace.handOver(options, call);
      }
      return undefined;
    default:
      return undefined;
  }
}
