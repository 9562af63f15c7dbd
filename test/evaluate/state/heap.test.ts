import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UNBORN } from "../../../src/evaluate/state/heap.ts";
import { Namespace } from "../../../src/evaluate/state/scope.ts";
import { newState, text } from "./support.ts";

test("going back to a mark restores every cell, whatever was changed and marked since", async () => {
  const step = fc.record({ action: fc.constantFrom("set", "edit", "edit", "mark", "back"), index: fc.nat(2) });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      const { heap } = newState();
      const cells = [0, 1, 2].map(() => heap.create([]));
      const states = () => cells.map(({ state }) => [...state]);
      const saved = [{ mark: heap.mark(), states: states() }];
      steps.forEach(({ action, index }, turn) => {
        if (action === "set") heap.set(cells[index], [turn]);
        if (action === "edit") heap.edit(cells[index], cells[index].state).push(turn);
        if (action === "mark") saved.push({ mark: heap.mark(), states: states() });
        if (action === "back") heap.rollBack(saved.at(-1).mark);
      });
      for (const { mark, states: expected } of saved.toReversed()) {
        heap.rollBack(mark);
        expect(states()).toEqual(expected);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("contents are copied once after a mark, and otherwise changed in place", () => {
  const { heap } = newState();
  const original = new Map();
  const cell = heap.create(original);
  expect(heap.edit(cell, cell.state)).toBe(original);
  heap.mark();
  const copy = heap.edit(cell, cell.state);
  expect(copy).not.toBe(original);
  expect(heap.edit(cell, cell.state)).toBe(copy);
});

test("the changes of a path are not disturbed by what happens later", () => {
  const { heap } = newState();
  const [changed] = [heap.create([]), heap.create([])];
  const mark = heap.mark();
  heap.edit(changed, changed.state).push("first");
  const changes = heap.changesSince(mark);
  heap.edit(changed, changed.state).push("later");
  expect([...changes.values()]).toEqual([["first"]]);
});

test("a cell is unborn before the path that made it, unless it is timeless", () => {
  const { heap } = newState();
  const mark = heap.mark();
  const [ordinary, timeless] = [heap.create("made"), heap.timeless(() => heap.create("made"))];
  heap.set(timeless, "changed");
  heap.rollBack(mark);
  expect([ordinary.state, timeless.state]).toEqual([UNBORN, "made"]);
});

test("only a change to what existed at the mark is a difference", () => {
  const { heap } = newState();
  const old = heap.create("old");
  const mark = heap.mark();
  heap.set(new Namespace(heap).variable("local"), text("new"));
  expect(heap.differsFrom(mark)).toBe(false);
  heap.set(old, "changed");
  expect(heap.differsFrom(mark)).toBe(true);
  heap.set(old, "old");
  expect(heap.differsFrom(mark)).toBe(false);
});

test("a watcher is due when its cell changes, and again when the change is undone", () => {
  const { heap } = newState();
  const [watched, other] = [heap.create(0), heap.create(0)];
  const watcher = () => {};
  heap.watch(watched, watcher);
  const mark = heap.mark();
  heap.set(other, 1);
  expect(heap.due.size).toBe(0);
  heap.set(watched, 1);
  expect(heap.due.delete(watcher)).toBe(true);
  heap.rollBack(mark);
  expect([...heap.due]).toEqual([watcher]);
});
