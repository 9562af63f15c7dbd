// Following the paths on which code raises.
import type { Span } from "../../text/span.ts";
import type { Machine } from "../state/machine.ts";
import type { Junction } from "../state/paths.ts";
import { slot, unknown, type Slot, type Value } from "../state/values.ts";

/** Runs `body`, and `onException` on the paths where it raises. That gets the exception's class, if known. */
export function guard(
  machine: Machine,
  body: () => void,
  otherwise: () => void,
  onException: (type: string | undefined) => void,
): void {
  const { paths, catcher: outer } = machine;
  const type = machine.heap.create<Slot | undefined>(undefined);
  paths.meet((done) => {
    paths.meet((junction) => {
      machine.catcher = { junction, type };
      try {
        body();
      } finally {
        machine.catcher = outer;
      }
      otherwise();
      paths.jump(done);
    });
    const { value, maybe } = type.state ?? {};
    onException(value?.kind === "str" && !maybe ? value.value : undefined);
  });
}

export function reraise(machine: Machine, type: string | undefined, at: Span): never {
  return machine.raise({ message: "may raise an exception", at, ...machine.lastRaised, type });
}

/** Works out an iterator's next item. An exception of unknown class may be a StopIteration, which goes to `end`. */
export function stoppable(machine: Machine, end: Junction, at: Span, next: () => Value): Slot {
  const item = machine.heap.create<Slot | undefined>(undefined);
  const onException = (type: string | undefined): void => {
    if (!type) machine.paths.mayJump(end, unknown("may-raise", at));
    reraise(machine, type, at);
  };
  guard(
    machine,
    () => machine.heap.set(item, slot(next())),
    () => {},
    onException,
  );
  return item.state!;
}

/** Runs `body` for what it does to the objects that are there now. What it changed before an exception stays changed. */
export function runForEffects(machine: Machine, body: () => void): void {
  const { heap } = machine;
  const run = (): void => {
    machine.catcher!.versionBehindFence = heap.versionBehindFence;
    body();
  };
  heap.fenced(() =>
    guard(
      machine,
      run,
      () => {},
      () => {},
    ),
  );
}
