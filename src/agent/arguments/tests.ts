// Notes the strings that an argument is tested against, and where the other values are turned down.
import type { Suite } from "../../syntax/tree/ast.ts";
import { textAt, type Span } from "../../text/span.ts";
import { entriesOf, stringsOf, type Entry } from "./resolve.ts";
import { argumentsAmong, type Frame, type Options } from "./trace.ts";
import type { Case, Test } from "./usage.ts";

/** `subject == other`, or a `case` with those literals. */
export function testEquality(frame: Frame, subject: Options, other: Options, at: Span): void {
  addTests(frame, subject, at, () =>
    stringsOf(other)?.map((literal) => ({ value: literal.value, at: literal, handler: undefined })),
  );
}

/** `subject in collection`, `collection.get(subject)` or `collection[subject]`. */
export function testMembership(frame: Frame, subject: Options, collection: Options, at: Span): void {
  addTests(frame, subject, at, () => {
    const cases = entriesOf(collection)?.map(casesOf);
    return cases?.every((each) => each !== undefined) ? cases.flat() : undefined;
  });
}

function casesOf({ key, value }: Entry): Case[] | undefined {
  return stringsOf([key])?.map((at) => ({ value: at.value, at, handler: value && textAt(value.node) }));
}

function addTests({ trace }: Frame, subject: Options, condition: Span, findCases: () => Case[] | undefined): void {
  trace.check(subject);
  const watched = argumentsAmong(subject).filter((argument) => trace.isFollowed(argument));
  if (watched.length === 0) return;
  const cases = findCases();
  for (const { read, normalize } of watched) {
    const { name } = read;
    if (!cases) {
      trace.usage.opaque.add(name);
      continue;
    }
    const others = subject.filter((value) => value.kind !== "argument" || value.read.name !== name);
    const substitutes = read.isDoubtful ? undefined : stringsOf(others)?.map(({ value }) => normalize(value));
    const test = { read, cases, condition, isFilter: false, normalize, substitutes };
    trace.tests.push(test);
    if (!trace.usage.tests.get(name)?.push(test)) trace.usage.tests.set(name, [test]);
  }
}

/** The tests that are met in `visitCode`. */
export function testsMadeBy({ trace: { tests } }: Frame, visitCode: () => void): Test[] {
  const before = tests.length;
  visitCode();
  return tests.slice(before);
}

/** Only its wording tells a refusal from a branch that serves the remaining values. */
const REFUSAL =
  /unknown|unsupported|unrecogni[sz]ed|invalid|no such|not (?:a )?(?:supported|implemented|valid)|must be/i;

export const soundsLikeRefusal = (code: Span): boolean => REFUSAL.test(textAt(code));

export const lastOf = (block: Suite, { trace }: Frame): Span | undefined => trace.file.pieces.of(block).at(-1)?.span;

export const isExit = (statement: Span | undefined): boolean =>
  statement !== undefined && /^(?:return|raise)\b/.test(textAt(statement));

/** `statement` gets the values that `tests` did not name. This notes it if it turns them down. */
export function noteRefusal(frame: Frame, tests: readonly Test[], statement: Span | undefined): void {
  if (!statement) return;
  const text = textAt(statement);
  const isAnswer = /^(?:return\b|\w+ *=)/.test(text);
  if (/^raise\b/.test(text) || (isAnswer && soundsLikeRefusal(statement))) refuseOthers(frame, tests, statement);
}

/** The values that `tests` did not name go past `chain`, whose branches return, to the statement `next`. */
export function noteFallThrough(frame: Frame, tests: readonly Test[], chain: Span, next: Suite | undefined): void {
  const { perform } = frame.trace;
  if (isExit(next?.span)) noteRefusal(frame, tests, next?.span);
  // `perform` then returns `None`. For a helper, that is a usual way to leave the call to others.
  else if (frame.scope === perform.scope && chain.end === perform.end) refuseOthers(frame, tests, perform.target);
}

const CHECK_OF_INPUT = /^.*(?:\bnot\b|is None|!=)|error/i;

/** `text` is a branch that tests no argument's value. If it serves the call, later refusals do not reach every call. */
export function noteDiversion(text: string, { trace }: Frame): void {
  trace.isDiverted ||= /^(?:el)?if\b/.test(text) && text.includes("return") && !CHECK_OF_INPUT.test(text);
}

export function refuseOthers({ trace }: Frame, tests: readonly Test[], at: Span): void {
  const read = tests[0]?.read;
  if (read && !trace.isDiverted && tests.every((test) => test.read === read)) trace.usage.refusals.set(read, at);
}
