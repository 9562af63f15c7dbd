import { expect, test } from "vitest";
import { slot, str } from "../../../src/evaluate/state/values.ts";
import { at, cause, newState, possibleIn, text } from "./support.ts";

/** A state with one variable, which starts as "start". */
function withVariable() {
  const { heap, paths } = newState();
  const variable = heap.create(text("start"));
  const assigning = (value) => () => heap.set(variable, text(value));
  return { heap, paths, variable, assigning, possible: () => possibleIn(variable.state) };
}

test("each arm starts from the same state, and the results are joined", () => {
  const { paths, assigning, possible } = withVariable();
  const seen = [];
  paths.branch(cause, [assigning("first"), () => seen.push(...possible())]);
  expect(seen).toEqual(["start"]);
  expect(possible()).toEqual(["first", "start"]);
});

test("an arm that ends leaves no trace", () => {
  const { paths, assigning, possible } = withVariable();
  const failing = () => {
    assigning("lost")();
    paths.end();
  };
  paths.branch(cause, [failing, assigning("kept")]);
  expect(possible()).toEqual(["kept"]);
});

test("if every arm ends, so does the path around them", () => {
  const { paths } = newState();
  const end = () => paths.end();
  expect(paths.survives(() => paths.branch(cause, [end, end]))).toBe(false);
  expect(paths.survives(() => paths.branch(cause, [end, () => {}]))).toBe(true);
});

test("an error of ours is not taken for the end of a path", () => {
  const { paths } = newState();
  expect(() => paths.branch(cause, [() => JSON.parse("")])).toThrow(SyntaxError);
});

test("a choice gives what its arms agree on", () => {
  const { paths } = newState();
  const chosen = (...values) =>
    paths.choose(
      cause,
      values.map((value) => () => str(value, at)),
    );
  expect(chosen("a", "a")).toMatchObject({ kind: "str", value: "a" });
  expect(possibleIn(slot(chosen("a", "b")))).toEqual(["a", "b"]);
});

test("the only path jumps with its state, and skips the rest", () => {
  const { paths, assigning, possible } = withVariable();
  paths.meet((exit) => {
    assigning("before")();
    paths.jump(exit);
    assigning("after")();
  });
  expect(possible()).toEqual(["before"]);
});

test("a path that leaves a branch by a jump meets the others only at its junction", () => {
  const { paths, assigning, possible } = withVariable();
  let between;
  paths.meet((exit) => {
    const returning = () => {
      assigning("early")();
      paths.jump(exit);
    };
    paths.branch(cause, [returning, () => {}]);
    between = possible();
    assigning("late")();
  });
  expect(between).toEqual(["start"]);
  expect(possible()).toEqual(["early", "late"]);
});

test("a handler sees the state at each point that may raise", () => {
  const { paths, assigning, possible } = withVariable();
  paths.meet((handler) => {
    for (const value of ["first", "second"]) {
      assigning(value)();
      paths.mayJump(handler, cause);
    }
    assigning("never")();
    paths.end();
  });
  expect(possible()).toEqual(["first", "second"]);
});

test("a point is certain only if no path can go round it", () => {
  const { paths } = newState();
  const seen = [];
  const look = () => seen.push(paths.isCertain);
  paths.meet((exit) => {
    look();
    paths.branch(cause, [look]);
    look();
    paths.mayJump(exit, cause);
    look();
  });
  look();
  expect(seen).toEqual([true, false, true, false, true]);
});

test("an object that one arm made keeps its contents", () => {
  const { heap, paths } = newState();
  let made;
  paths.branch(cause, [() => (made = heap.create(text("made"))), () => {}]);
  expect(made.state).toEqual(text("made"));
});

test("a loop is repeated until a change has spread as far as it can", () => {
  const { heap, paths } = newState();
  const [first, second, third, untouched] = [0, 1, 2, 3].map(() => heap.create(text("start")));
  const body = () => {
    heap.set(third, second.state);
    heap.set(second, first.state);
    heap.set(first, text("changed"));
  };
  paths.repeat(cause, body, () => {});
  expect(third.state.value.kind).toBe("unknown");
  expect(possibleIn(untouched.state)).toEqual(["start"]);
});

test("a loop that makes a new object each time ends, and gives up on the later ones", () => {
  const { heap, paths, variable } = withVariable();
  const [made, givenUp] = [[], []];
  const body = () => {
    made.push({ kind: "list", at, contents: heap.create([]) });
    heap.set(variable, slot(made.at(-1)));
  };
  paths.repeat(cause, body, (objects) => givenUp.push(...objects));
  const accountedFor = new Set([...variable.state.value.holds, ...givenUp]);
  expect(givenUp).not.toEqual([]);
  expect(made.filter((list) => !accountedFor.has(list))).toEqual([]);
});

test("nothing is recorded once the paths have met", () => {
  const { heap, paths, assigning } = withVariable();
  paths.branch(cause, [assigning("a"), assigning("b")]);
  expect(heap.isRecording).toBe(false);
});
