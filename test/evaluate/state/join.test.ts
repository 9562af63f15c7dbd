import { expect, test } from "vitest";
import { Joiner } from "../../../src/evaluate/state/join.ts";
import { DATA } from "../../../src/evaluate/state/origin.ts";
import { bool, float, int, slot, str, unknown } from "../../../src/evaluate/state/values.ts";
import { at, cause, newState, possibleIn, text } from "./support.ts";

const { budget, heap } = newState();
const join = (...states) => states.reduce((a, b) => new Joiner(cause, budget).states(a, b));
const newList = () => ({ kind: "list", at, contents: heap.create([]) });
const entries = (object) =>
  new Map(Object.entries(object).map(([key, value]) => [key, { key: str(key, at), ...text(value) }]));

test("equal values stay known", () => {
  const first = text("a");
  expect(join(first, text("a"))).toBe(first);
});

test.each([
  ["1 and True", int(1, at), bool(true, at)],
  ["1 and 1.0", int(1, at), float(1, at)],
  ["0.0 and -0.0", float(0, at), float(-0, at)],
  ["two empty lists", newList(), newList()],
])("%s are equal in Python, but are not the same", (_title, a, b) => {
  expect(join(slot(a), slot(b)).value).toMatchObject({ kind: "unknown", reason: cause.reason });
});

test("a few different values are remembered, and many are not", () => {
  expect(possibleIn(join(..."abab".split("").map(text)))).toEqual(["a", "b"]);
  expect(possibleIn(join(..."abcde".split("").map(text)))).toBe("anything");
  expect(possibleIn(join(text("a"), slot(cause)))).toBe("anything");
});

test("a variable that one path lacks keeps its value, and may be absent", () => {
  for (const joined of [join(text("a"), undefined), join(undefined, text("a"))]) {
    expect(joined).toMatchObject({ value: { value: "a" }, maybe: cause });
    expect(join(text("a"), joined).maybe).toBe(cause);
  }
});

test("an unknown holds the objects of both paths", () => {
  const [a, b] = [newList(), newList()];
  const { holds } = join(slot(a), slot(b)).value;
  expect([holds[0] === a, holds[1] === b]).toEqual([true, true]);
});

test("the result is plain data only if both values are", () => {
  expect(join(text("a"), text("b")).value.origin).toBe(DATA);
  expect(join(text("a"), slot(cause)).value.origin).toBeUndefined();
});

test("lists of one length are joined item by item, and others are unknown as a whole", () => {
  expect(join([text("a"), text("b")], [text("a"), text("c")]).map(possibleIn)).toEqual([["a"], ["b", "c"]]);
  const member = newList();
  expect(join([], [slot(member)])).toMatchObject({ kind: "unknown", holds: [member] });
});

test("dicts are joined key by key, unless the order of their keys differs", () => {
  const joined = join(entries({ a: "x" }), entries({ a: "x", b: "y" }));
  expect([...joined].map(([key, { maybe }]) => [key, maybe])).toEqual([
    ["a", undefined],
    ["b", cause],
  ]);
  expect(join(entries({ a: "x", b: "y" }), entries({ b: "y", a: "x" })).kind).toBe("unknown");
});

test("a container that unknown code has on one path is shared afterwards", () => {
  const shared = { ...unknown("handed-over", at), isShared: true };
  expect([join([], shared).isShared, join(shared, []).isShared]).toEqual([true, true]);
});

test("joining again with either side changes nothing, which is what ends a loop", () => {
  const pairs = [
    [text("a"), text("b")],
    [slot(newList()), undefined],
    [[text("a")], [text("b")]],
    [[], [slot(newList())]],
    [entries({ a: "x" }), entries({ a: "y", b: "z" })],
  ];
  for (const [a, b] of pairs) {
    const joined = join(a, b);
    expect(join(joined, a, b)).toBe(joined);
  }
});

test("when widening, new objects go to the caller and not into the unknown", () => {
  const [spilled, fresh] = [[], newList()];
  const joined = new Joiner(cause, budget, spilled).states(slot(cause), slot(fresh));
  expect([joined.value.holds, spilled]).toEqual([[], [fresh]]);
});
