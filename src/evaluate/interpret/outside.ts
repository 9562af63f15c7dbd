// Using what comes from outside the project: by a model if there is one, else by the table of behaviours.
import type { Span } from "../../text/span.ts";
import { CONSTANTS, FUNCTIONS } from "../builtins/index.ts";
import { failOnFunctionCall } from "../builtins/signatures.ts";
import { causeAmong, handOver, readOnly } from "../effects/give-up.ts";
import { behaviourOf, behaviourOfAttribute, isOpaque, reachOfWord, type Behaviour } from "../effects/outside.ts";
import { holdsOnlyData } from "../effects/reachable.ts";
import { mayNameOwnModule, windowOn } from "../effects/reflection.ts";
import { noteRemoval } from "../effects/shared-state.ts";
import type { Machine } from "../state/machine.ts";
import { DATA, standard } from "../state/origin.ts";
import { isEcho } from "../state/reasons.ts";
import {
  argumentsOf,
  becauseOf,
  importedName,
  isContainer,
  isFlat,
  isScalar,
  isUnknown,
  NO_KEYWORDS,
  slot,
  unknown,
  valuesOf,
  type Invocation,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { call } from "./calls.ts";

/** The member of an outside module that has this qualified name. */
export function outsideValue(
  machine: Machine,
  name: string,
  isStandard: boolean,
  at: Span,
  holds?: readonly Value[],
): Value {
  if (machine.patched.has(name)) return unknown("outside", at, holds);
  const constant = isStandard ? CONSTANTS.get(name)?.(at, machine) : undefined;
  return constant ?? unknown("outside", at, holds, { kind: "import", name, isStandard });
}

/** Such as `os.path.join`, if the value is that very thing and the standard library's. */
export const standardName = (value: Value): string | undefined =>
  isUnknown(value) && value.origin?.kind === "import" && value.origin.isStandard ? value.origin.name : undefined;

const LONGEST_NAME = 80;

export function attributeOfUnknown(machine: Machine, object: Unknown, name: string, at: Span): Value {
  const { origin } = object;
  const isModule = origin?.kind === "import" || (origin?.kind === "object" && origin.name === "types.ModuleType");
  const supplied = isModule ? machine.environment.suppliedValue(name) : undefined;
  if (supplied) return supplied;
  // An AttributeError holds the object that lacked the attribute.
  if (object.reason === "caught-exception" && name === "obj") return windowOn(machine, "everything", undefined, at);
  readOnly(machine, [object], at);
  if (origin?.kind === "import" && origin.name.length < LONGEST_NAME)
    return outsideValue(machine, `${origin.name}.${name}`, origin.isStandard, at, [object]);
  if (origin?.kind === "object") return becauseOf(object, [object], standard(`${origin.name}.${name}`));
  return becauseOf(object, [object], { kind: "attribute", name, isOfData: isFlat(object) && !isOpaque(object) });
}

/** `object[index]`, if a model or reflection has a say in it. */
export function itemOfOutside(machine: Machine, object: Value, index: Value, at: Span): Value | undefined {
  if (namesReflection(index))
    return readOnly(machine, [object, windowOn(machine, "everything", undefined, at)], at, "keeps");
  const name = standardName(object);
  if (name === undefined) return undefined;
  const invocation = { machine, at, positional: [slot(index)], keywords: NO_KEYWORDS };
  return FUNCTIONS.get(`${name}.__getitem__`)?.(invocation) ?? reflect(behaviourOf(object as Unknown), invocation);
}

export function callOutside(callee: Unknown, invocation: Invocation): Value {
  const { machine, at, positional } = invocation;
  if (callee.options)
    return machine.paths.choose(
      callee,
      callee.options.map((option) => () => call(option, invocation)),
    );
  const model = FUNCTIONS.get(standardName(callee) ?? "");
  const first = positional[0]?.value;
  if (model && first?.kind === "unknown" && first.options) {
    const withFirst = (option: Value): Invocation => ({ ...invocation, positional: positional.with(0, slot(option)) });
    return machine.paths.choose(
      first,
      first.options.map((option) => () => call(callee, withFirst(option))),
    );
  }
  const behaviour = behaviourOf(callee);
  if (behaviour.runsFiles && first?.kind !== "str")
    handOver(machine, [{ kind: "variables", at, attributes: machine.modules }], at, "reflection");
  return (
    model?.(invocation) ??
    failOnFunctionCall(standardName(callee) ?? "", invocation) ??
    reflect(behaviour, invocation, standardName(callee)) ??
    callByBehaviour(callee, behaviour, invocation)
  );
}

/** The result of a call that gets at variables by name. Undefined if it does not. */
function reflect({ reaches, reads }: Behaviour, invocation: Invocation, name?: string): Value | undefined {
  const { machine, at, scope, positional } = invocation;
  if (!reaches) return undefined;
  const [first, second] = valuesOf(positional);
  // `vars(object)` and `exec(code, {...})` see only what they are handed.
  if (reaches === "scope" && (reads ? first : second?.kind === "dict")) return undefined;
  const isOtherModule = reaches === "modules" && first?.kind === "str";
  if (isOtherModule && name === "builtins.__import__" && !first.value.includes(".") && positional.length === 1)
    return machine.interpreter.importModule(machine, first.value, at);
  const isOwnModule = reaches === "modules" && argumentsOf(invocation).some(mayNameOwnModule);
  const window = isOtherModule
    ? unknown("outside", at, [{ kind: "variables", at, attributes: machine.modules }])
    : windowOn(machine, isOwnModule ? "everything" : reaches, scope, at);
  const runsCode = reaches === "everything" || (reaches === "scope" && !reads);
  if (runsCode || reaches === "modules")
    handOver(machine, [...(runsCode ? [window] : []), ...argumentsOf(invocation)], at, "reflection");
  return window;
}

/** Whether outside code could run code of the project's, or unknown code, by calling the value. */
function mayBeCalled(value: Value): boolean {
  if (!isUnknown(value)) return !isScalar(value) && !isContainer(value) && value.kind !== "tuple";
  const { isData, reads } = behaviourOf(value);
  return !isFlat(value) || value.origin?.kind === "attribute" || !(isData || reads === Infinity);
}

/** As in `attrgetter("__globals__")`. */
const namesReflection = (value: Value): boolean =>
  value.kind === "str" && reachOfWord(value.value, false) === "everything";

const REMOVING_METHODS = new Set(["pop", "popitem", "remove"]);

function callByBehaviour(callee: Unknown, { reads = 0, gives }: Behaviour, invocation: Invocation): Value {
  const { machine, at, positional } = invocation;
  const { origin } = callee;
  const values = argumentsOf(invocation);
  // With a second argument, `pop` gives that instead of raising.
  if (origin?.kind === "attribute" && REMOVING_METHODS.has(origin.name) && values.length < 2)
    noteRemoval(machine, callee, at);
  const isBuiltin = importedName(callee)?.startsWith("builtins.");
  const cause = isBuiltin
    ? causeAmong(values, at)
    : origin?.kind === "import" && callee.reason === "outside"
      ? unknown("outside", at)
      : callee;

  // A callback among the arguments that are handed over is handed the others in turn.
  const count = Math.min(reads, positional.length);
  const read = values.slice(count).some(mayBeCalled) ? [] : values.slice(0, count);
  // A reading method spares its object, unless that may be an instance with a method of this name.
  const isReadingMethod = origin?.kind === "attribute" && behaviourOfAttribute(origin.name)?.reads !== undefined;
  const isSpared = isFlat(callee) || (isReadingMethod && holdsOnlyData(machine, callee));
  const handed = values.slice(read.length);
  if (handed.some(namesReflection)) handed.push(windowOn(machine, "everything", invocation.scope, at));
  const echo = handOver(machine, isSpared && !isEcho(callee.reason) ? handed : [callee, ...handed], at);
  const kept = readOnly(
    machine,
    isSpared && !isFlat(callee) ? [callee, ...read] : read,
    at,
    gives === "items" ? "items" : "keeps",
  );

  const reason = isEcho(echo.reason) ? echo : cause;
  const isPlain = handed.every((value) => !mayBeCalled(value) || (isUnknown(value) && isFlat(value)));
  if (gives === "data") return becauseOf(reason, [], isPlain ? DATA : undefined);
  if (gives === "decorator" && values.every(isScalar)) return becauseOf(reason, [], origin);
  if (gives?.includes(".")) return becauseOf(reason, [], { kind: "object", name: gives });
  // A decorator may give back the class that it was handed, and then that class's agents must not go unnoticed.
  const classes = handed
    .flatMap((value) => (value.kind === "tuple" ? valuesOf(value.items) : [value]))
    .filter(({ kind }) => kind === "class");
  return becauseOf(reason, [kept, ...classes], gives && handed.every(isScalar) ? kept.origin : undefined);
}
