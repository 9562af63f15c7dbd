// Built-in functions that make or consume iterables.
import { readOnly } from "../effects/give-up.ts";
import { stoppable } from "../operations/catching.ts";
import { truthOf } from "../operations/compare.ts";
import { itemsOf, newDict, newList, newSet, putEntry } from "../operations/containers.ts";
import { collect, isIterable, iterate, singleUse, toList, visitIndexed, type Visit } from "../operations/iteration.ts";
import { isBuiltinData } from "../operations/mistakes.ts";
import { asIndex, isInteger, isNumber } from "../operations/numbers.ts";
import { binary } from "../operations/operators.ts";
import type { Machine } from "../state/machine.ts";
import {
  bool,
  int,
  isUnknown,
  none,
  slot,
  tuple,
  valuesOf,
  type Slot,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { fillDict, fillSet } from "./container-methods.ts";
import { fits, given, taking, type Model } from "./model.ts";
import { sortedItems } from "./sorting.ts";

/** Reads a sequence by position, as it stands at each moment. */
function reader(machine: Machine, sequence: Value): (() => readonly Slot[] | Unknown) | undefined {
  if (sequence.kind === "str") {
    const characters = collect(machine, sequence, sequence.at);
    return () => characters;
  }
  return sequence.kind === "list" || sequence.kind === "tuple" ? () => itemsOf(sequence) : undefined;
}

const range = taking(1, 3, ({ machine, at }, ...values) => {
  if (values.some((value) => isBuiltinData(value) && !isInteger(value)))
    return machine.fail("TypeError", "is not given whole numbers", at);
  const numbers = values.map(asIndex);
  if (numbers.some((number) => number === undefined || Math.abs(number) >= 2 ** 31) || numbers[2] === 0)
    return undefined;
  const [start = 0, stop = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const itemAt = (index: number): Slot | undefined =>
    index < (stop - start) / step ? slot(int(start + index * step, at)) : undefined;
  return {
    kind: "stream",
    at,
    holds: [],
    isLazy: false,
    each: (visit) => visitIndexed(machine, none(at), at, itemAt, visit),
  };
});

const enumerate: Model = (invocation) => {
  const { machine, at, positional, keywords } = invocation;
  const [iterable, first = keywords.get("start")?.value ?? int(0, at)] = valuesOf(positional);
  if (!fits(invocation, 1, 2 - keywords.size, ["start"]) || !isIterable(iterable!) || !isInteger(first))
    return undefined;
  return singleUse(machine, [iterable!], at, (visit) => {
    const count = machine.heap.create<Slot | undefined>(slot(int(BigInt(first.value), at)));
    iterate(machine, iterable!, at, (item) => {
      const index = count.state!;
      machine.heap.set(count, slot(binary(machine, "+", index.value, int(1, at), at)));
      visit(slot(tuple([index, item], at)));
    });
  });
};

const zip = taking(1, 16, ({ machine, at }, ...sequences) => {
  const readers = sequences.map((sequence) => reader(machine, sequence));
  if (readers.includes(undefined)) return undefined;
  const itemAt = (index: number): Slot | Unknown | undefined => {
    const columns = readers.map((read) => read!());
    const row = columns.map((items) => (isUnknown(items) ? undefined : items[index]));
    return columns.find(isUnknown) ?? (row.includes(undefined) ? undefined : slot(tuple(row as Slot[], at)));
  };
  const all = tuple(
    sequences.map((sequence) => slot(sequence)),
    at,
  );
  return singleUse(machine, sequences, at, (visit) => visitIndexed(machine, all, at, itemAt, visit));
});

const reversed = taking(1, 1, ({ machine, at }, sequence) => {
  const read = reader(machine, sequence);
  const first = read?.();
  if (!read || !first || isUnknown(first)) return undefined;
  const { length } = first;
  const itemAt = (index: number): Slot | Unknown | undefined => {
    const items = read();
    return isUnknown(items) ? items : items[length - 1 - index];
  };
  return singleUse(machine, [sequence], at, (visit) => visitIndexed(machine, sequence, at, itemAt, visit));
});

const map = taking(2, 2, ({ machine, at }, transform, iterable) => {
  const each = (visit: Visit): void =>
    machine.paths.meet((end) =>
      iterate(machine, iterable, at, ({ value }) =>
        visit(stoppable(machine, end, at, () => machine.callWith(transform, [value], at))),
      ),
    );
  return isIterable(iterable) ? singleUse(machine, [transform, iterable], at, each) : undefined;
});

const filter = taking(2, 2, ({ machine, at }, predicate, iterable) => {
  const test = (value: Value): Value => (predicate.kind === "none" ? value : machine.callWith(predicate, [value], at));
  const each = (visit: Visit): void =>
    machine.paths.meet((end) =>
      iterate(machine, iterable, at, (item) => {
        const truth = truthOf(machine, stoppable(machine, end, at, () => test(item.value)).value, at);
        if (truth === true) visit(item);
        else if (truth !== false) machine.paths.branch(truth, [() => {}, () => visit(item)]);
      }),
    );
  return isIterable(iterable) ? singleUse(machine, [predicate, iterable], at, each) : undefined;
});

const iter = taking(1, 1, ({ machine, at }, iterable) => {
  if (iterable.kind === "stream" && iterable.isLazy) return iterable;
  return isIterable(iterable)
    ? singleUse(machine, [iterable], at, (visit) => iterate(machine, iterable, at, visit))
    : undefined;
});

const next = taking(1, 2, ({ machine, at }, iterator, fallback?: Value) => {
  if (isBuiltinData(iterator)) return machine.fail("TypeError", "is not given an iterator", at);
  if (iterator.kind !== "stream" || !iterator.isLazy) return undefined;
  const { heap, paths } = machine;
  const first = heap.create<Slot | undefined>(undefined);
  paths.meet((done) => {
    iterator.each((item) => {
      heap.set(first, item);
      paths.jump(done);
    });
    if (!fallback) machine.raise({ type: undefined, message: "has no next item", at });
    heap.set(first, slot(fallback!));
  });
  return first.state!.value;
});

/** `any` stops at a true item, `all` at a false one. */
const searching = (stopsAt: boolean): Model =>
  taking(1, 1, ({ machine, at }, iterable) => {
    const { heap, paths } = machine;
    const result = heap.create<Slot | undefined>(slot(bool(!stopsAt, at)));
    paths.meet((done) => {
      const stop = (): void => {
        heap.set(result, slot(bool(stopsAt, at)));
        paths.jump(done);
      };
      iterate(machine, iterable, at, ({ value }) => {
        const truth = truthOf(machine, value, at);
        if (truth === stopsAt) stop();
        else if (typeof truth !== "boolean") paths.branch(truth, [() => {}, stop]);
      });
    });
    return result.state!.value;
  });

const extreme =
  (isMax: boolean): Model =>
  (invocation) => {
    const { machine, at, positional } = invocation;
    if (!fits(invocation, 1, Infinity, ["key"])) return undefined;
    const sorted = sortedItems(
      invocation,
      positional.length === 1 ? positional[0]!.value : tuple(positional, at),
      isMax,
    );
    return given(invocation, sorted, ([first]) => first?.value ?? machine.fail("ValueError", "is given no items", at));
  };

/** Only integers: Python 3.12 changed how floats are summed. */
const sum = taking(1, 1, ({ machine, at }, iterable) => {
  const items = collect(machine, iterable, at);
  const values = isUnknown(items) ? [items] : valuesOf(items);
  if (values.every(isBuiltinData) && !values.every(isNumber))
    return machine.fail("TypeError", "is given items that are not numbers", at);
  if (!values.every(isInteger)) return readOnly(machine, values, at, "keeps");
  return int(
    values.reduce((total, { value }) => total + BigInt(value), 0n),
    at,
  );
});

const setOf = (isFrozen: boolean): Model =>
  taking(0, 1, (invocation, source?: Value) =>
    fillSet(newSet(invocation.machine, invocation.at, isFrozen), invocation, source),
  );

export const dictOf =
  (isOrdered: boolean): Model =>
  (invocation) => {
    if (invocation.positional.length > 1) return undefined;
    const dict = newDict(invocation.machine, invocation.at, isOrdered);
    fillDict(dict, invocation);
    return dict;
  };

export const ITERABLE_FUNCTIONS: Record<string, Model> = {
  "builtins.all": searching(false),
  "builtins.any": searching(true),
  "builtins.dict": dictOf(false),
  "builtins.dict.fromkeys": taking(1, 2, ({ machine, at, positional }, keys) => {
    const dict = newDict(machine, at);
    iterate(machine, keys, at, ({ value }) => putEntry(machine, dict, value, positional[1] ?? slot(none(at))));
    return dict;
  }),
  "builtins.enumerate": enumerate,
  "builtins.filter": filter,
  "builtins.iter": iter,
  "builtins.next": next,
  "builtins.frozenset": setOf(true),
  "builtins.list": taking(0, 1, ({ machine, at }, source?: Value) => toList(machine, source ?? tuple([], at), at)),
  "builtins.map": map,
  "builtins.max": extreme(true),
  "builtins.min": extreme(false),
  "builtins.range": range,
  "builtins.reversed": reversed,
  "builtins.set": setOf(false),
  "builtins.sorted": (invocation) => {
    const { machine, at, positional } = invocation;
    if (!fits(invocation, 1, 1, ["key", "reverse"])) return undefined;
    return newList(machine, sortedItems(invocation, positional[0]!.value), at);
  },
  "builtins.sum": sum,
  "builtins.tuple": taking(0, 1, (invocation, source?: Value) => {
    const { machine, at } = invocation;
    return given(invocation, source ? collect(machine, source, at) : [], (items) => tuple(items, at));
  }),
  "builtins.zip": zip,
};
