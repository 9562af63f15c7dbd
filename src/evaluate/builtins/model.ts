// A model gives the result of a built-in call, or undefined for arguments that it does not cover.
// It must not have changed anything when it gives undefined: the call is then treated as unknown.
import type { PythonVersion } from "../../syntax/scan/version.ts";
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import type { Scope } from "../state/scope.ts";
import {
  isUnknown,
  native,
  valuesOf,
  type Class,
  type Invocation,
  type Native,
  type Unknown,
  type Value,
} from "../state/values.ts";

export type Model = (invocation: Invocation) => Value | undefined;

export type Method<Self> = (self: Self, invocation: Invocation) => Value | undefined;

/** Whether the call has `least` to `most` positional arguments, and no keywords other than these. */
export function fits(
  { positional, keywords }: Invocation,
  least: number,
  most: number,
  allowed: string[] = [],
): boolean {
  if (positional.length < least || positional.length > most) return false;
  return keywords.size === 0 || [...keywords.keys()].every((keyword) => allowed.includes(keyword));
}

/** A model that takes `least` to `most` positional arguments. */
export const taking =
  (least: number, most: number, model: (invocation: Invocation, ...values: Value[]) => Value | undefined): Model =>
  (invocation) =>
    fits(invocation, least, most) ? model(invocation, ...valuesOf(invocation.positional)) : undefined;

/** The same for a method. */
export const method =
  <Self>(
    least: number,
    most: number,
    model: (self: Self, invocation: Invocation, ...values: Value[]) => Value | undefined,
  ): Method<Self> =>
  (self, invocation) =>
    fits(invocation, least, most) ? model(self, invocation, ...valuesOf(invocation.positional)) : undefined;

/** Goes on with `known` unless it is unknown, in which case the call may also raise. */
export function given<T extends object>(
  { machine, at }: Invocation,
  known: T | Unknown,
  next: (known: T) => Value,
): Value {
  if (!isUnknown(known)) return next(known);
  machine.mayRaise(at);
  return known;
}

export const table = <T>(models: Record<string, T>): ReadonlyMap<string, T> => new Map(Object.entries(models));

/**
 * A model of a class statement, by one of its bases. It is asked once the body has run, and gives undefined unless it
 * understands all of the class. Otherwise it gives a function that completes the class.
 */
export type ClassModel = (
  machine: Machine,
  body: Scope,
  bases: readonly Value[],
) => ((type: Class) => void) | undefined;

/** One module of the standard library, or several small ones. Each key is a qualified name. */
export interface Library {
  functions?: Record<string, Model>;
  constants?: Record<string, (at: Span, machine: Machine) => Value | undefined>;
  bases?: Record<string, ClassModel>;
  /** What `from module import *` defines, with the version that added each name. */
  exports?: Record<string, ReadonlyMap<string, PythonVersion>>;
}

/** An object that cannot be called, and of which only these attributes are known. */
export const record = (known: Record<string, Value>, at: Span): Native => ({
  ...native(() => undefined, Object.values(known), at),
  known: table(known),
});
