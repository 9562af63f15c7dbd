// What code does with the dict of arguments: reads, writes and copies.
import type { Call, Expression, Parameter } from "../../syntax/tree/ast.ts";
import type { Span } from "../../text/span.ts";
import { unchanged } from "./normalizers.ts";
import { entriesOf, scalarOf, stringsOf } from "./resolve.ts";
import { KEYWORDS, UNKNOWN, written, type Argument, type Code, type Frame, type Options } from "./trace.ts";
import type { Read } from "./usage.ts";

function addRead(frame: Frame, name: string, at: Span, form: Read["form"], isDoubtful: boolean): Argument {
  const { trace } = frame;
  const read: Read = {
    name,
    at,
    form,
    fallback: undefined,
    fallbackValue: undefined,
    isUsed: form === "key",
    raisesAt: undefined,
    isConditional: false,
    isDoubtful: isDoubtful || trace.isMixed,
  };
  trace.usage.reads.push(read);
  return { kind: "argument", read, normalize: unchanged };
}

/** `None` and `""` only mark an argument as absent. */
export const isBlank = (node: Code["node"]): boolean =>
  (node.kind === "constant" && node.value === null) || (node.kind === "string" && node.value === "");

export function setFallback(read: Read, fallback: Expression, frame: Frame): void {
  read.fallback = fallback;
  read.fallbackValue = frame.trace.hasDefault(read.name) ? scalarOf(written(fallback, frame)) : undefined;
}

/** The arguments that `dict[key]` may be. */
export function readKey(frame: Frame, dict: Options, key: Options, at: Span): Argument[] {
  const keys = stringsOf(key);
  if (!keys) frame.trace.loseTrack(at);
  return (keys ?? []).map((each) => addRead(frame, each.value, each, "key", dict.length > 1));
}

/** A read that raises a `KeyError` if the argument is absent. */
export function readNeededKey(frame: Frame, dict: Options, key: Options, at: Span): Options {
  const found = readKey(frame, dict, key, at);
  if (!frame.path.handlesKeyError) for (const { read } of found) frame.trace.needs(read, read.at, frame.path);
  // What follows runs only if the argument is there.
  frame.trace.check(found);
  return found.length > 0 ? found : [UNKNOWN];
}

/** A named parameter that Python fills from the arguments. */
export function readParameter(frame: Frame, parameter: Parameter, form: Read["form"]): Options {
  const { name, fallback } = parameter;
  const argument = addRead(frame, name, parameter, form, false);
  if (fallback) {
    setFallback(argument.read, fallback, frame);
    return [argument, written(fallback, frame)];
  }
  if (!frame.path.isInTry) frame.trace.needs(argument.read, parameter, frame.path);
  frame.trace.check([argument]);
  return [argument];
}

/** The code stores something under `key`, so that a later read need not come from the model. */
export function supplyKey({ trace }: Frame, key: Options): void {
  const keys = stringsOf(key);
  for (const { value } of keys ?? []) trace.usage.supplied.add(value);
  trace.isMixed ||= !keys;
}

/** The code merges `dict` into the arguments, or passes it along with them. */
export function supplyAll(frame: Frame, dict: Options): void {
  const others = dict.filter((value) => value !== KEYWORDS);
  supplyKey(frame, entriesOf(others)?.map(({ key }) => key) ?? [UNKNOWN]);
}

/** `kwargs.update(...)` and `dict(kwargs, ...)`. `given` has the value of each argument of the call. */
export function merge(frame: Frame, call: Call, given: Options[]): void {
  for (const [index, { label, value }] of call.arguments.entries()) {
    if (label === undefined || label === "**") supplyAll(frame, given[index]!);
    else {
      frame.trace.usage.supplied.add(label);
      frame.trace.release(given[index]!, value);
    }
  }
}

/** A call of one of the dict's methods. */
export function callMethod(frame: Frame, call: Call, method: string, dict: Options, given: Options[]): Options {
  const [key = [UNKNOWN], fallback] = given;
  switch (method) {
    case "pop":
    case "get":
    case "setdefault": {
      if (method === "pop" && !fallback) return readNeededKey(frame, dict, key, call);
      const found = readKey(frame, dict, key, call);
      if (fallback) for (const { read } of found) setFallback(read, call.arguments[1]!.value, frame);
      if (method === "setdefault") supplyKey(frame, key);
      return [...(found.length > 0 ? found : [UNKNOWN]), ...(fallback ?? [])];
    }
    case "copy":
      return dict;
    case "update":
      merge(frame, call, given);
      return [UNKNOWN];
    default:
      frame.trace.loseTrack(call);
      return [UNKNOWN];
  }
}
