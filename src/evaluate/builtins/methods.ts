// The methods of strings, lists, dicts and sets, and what is assumed of those without a model.
import type { Span } from "../../text/span.ts";
import { causeAmong, forget, handOver, readOnly } from "../effects/give-up.ts";
import { behaviourOfAttribute } from "../effects/outside.ts";
import type { Machine } from "../state/machine.ts";
import {
  argumentsOf,
  isContainer,
  native,
  valuesOf,
  type Container,
  type Invocation,
  type Str,
  type Value,
} from "../state/values.ts";
import { DICT_METHODS, FROZEN_SET_METHODS, LIST_METHODS, SET_METHODS } from "./container-methods.ts";
import type { Model } from "./model.ts";
import { failOnMethodCall } from "./signatures.ts";
import { STRING_METHODS } from "./string-methods.ts";

function modelFor(self: Str | Container, name: string): Model | undefined {
  const bound = <Self>(
    model: ((self: Self, invocation: Invocation) => Value | undefined) | undefined,
    to: Self,
  ): Model | undefined => model && ((invocation) => model(to, invocation));
  switch (self.kind) {
    case "str":
      return bound(STRING_METHODS.get(name), self.value);
    case "list":
      return bound(LIST_METHODS.get(name), self);
    case "dict":
      return bound(DICT_METHODS.get(name), self);
    case "set":
      return bound((self.isFrozen ? FROZEN_SET_METHODS : SET_METHODS).get(name), self);
  }
}

function unmodelled(self: Str | Container, name: string, invocation: Invocation): Value {
  const { machine, at } = invocation;
  const values = argumentsOf(invocation);
  if (self.kind === "str") return readOnly(machine, values, at);
  if (behaviourOfAttribute(name)?.reads) return readOnly(machine, [self, ...values], at, "keeps");
  const result = forget(machine, self, values, causeAmong(values, at));
  if (invocation.keywords.size > 0) handOver(machine, [self, ...valuesOf([...invocation.keywords.values()])], at);
  readOnly(machine, [self, ...values], at);
  return { ...result, holds: [self] };
}

export function builtinMethod(machine: Machine, self: Value, name: string, at: Span): Value | undefined {
  if (self.kind !== "str" && !isContainer(self)) return undefined;
  const model = modelFor(self, name);
  if (!model && name.startsWith("__")) return undefined;
  // There may be no such method.
  if (!model) machine.mayRaise(at);
  return native(
    (invocation) => {
      if (self.kind === "str") machine.budget.spendOnText(self.value.length);
      return model?.(invocation) ?? failOnMethodCall(self, name, invocation) ?? unmodelled(self, name, invocation);
    },
    [self],
    at,
  );
}
