// Unknown code may call a function that it was handed, whenever it runs. Such a function is not followed:
// what it mentions escapes. That is worked out again only after something that it mentions has changed.
import type { Location } from "../state/environment.ts";
import { UNBORN, type Cell, type Watcher } from "../state/heap.ts";
import { doubtAbout } from "../state/lineage.ts";
import type { Machine } from "../state/machine.ts";
import { standard } from "../state/origin.ts";
import type { Namespace, Scope } from "../state/scope.ts";
import {
  becauseOf,
  importedName,
  isContainer,
  isUnknown,
  membersOf,
  unknown,
  valuesOf,
  type Class,
  type Instance,
  type PyFunction,
  type Unknown,
  type Value,
} from "../state/values.ts";
import { escape, mayRebind } from "./escape.ts";
import { isDunder, mayBeDescriptor } from "./hooks.ts";
import { mentionsIn, type Mention, type Mentions, type Step } from "./mentions.ts";
import { behaviourOfAttribute } from "./outside.ts";
import { partsOf, traverse } from "./reachable.ts";
import { mayNameOwnModule, windowOn } from "./reflection.ts";

export function runCallbacks({ heap }: Machine): void {
  for (const watcher of heap.due) {
    watcher();
    // Its own changes give it nothing new to do.
    heap.due.delete(watcher);
  }
}

/** `marker` holds the cause on the paths where unknown code has the callback. */
function watch(
  machine: Machine,
  owner: Namespace,
  marker: Cell<Unknown | undefined>,
  assumeCalled: (call: AssumedCall) => void,
): void {
  const { heap } = machine;
  const assumed = owner.newCell();
  const watcher: Watcher = () => {
    const cause: unknown = marker.state;
    if (!cause || cause === UNBORN) return;
    const call = new AssumedCall(machine, cause as Unknown, watcher);
    assumeCalled(call);
    // Entered in the heap's trail, so that going back to try another path makes the callback due again.
    if (!call.watchesAllItsEffects) heap.set(assumed, undefined);
  };
  heap.watch(marker, watcher);
  heap.watch(assumed, watcher);
  heap.due.add(watcher);
}

export function addCallback(machine: Machine, callee: PyFunction): void {
  if (machine.callbacks.has(callee)) return;
  machine.callbacks.add(callee);
  watch(machine, callee.attributes, callee.attributes.exposure, (call) => call.ofFunction(callee));
}

/** A bound method gives away only those attributes of its instance that it mentions. */
export function addBoundCallback(machine: Machine, callee: PyFunction, self: Instance, cause: Unknown): void {
  const markers = machine.boundCallbacks.get(callee) ?? new Map<Instance, Cell<Unknown | undefined>>();
  machine.boundCallbacks.set(callee, markers);
  if (!markers.has(self)) {
    markers.set(self, self.attributes.newCell());
    watch(machine, self.attributes, markers.get(self)!, (call) => call.ofMethod(callee, self));
  }
  const marker = markers.get(self)!;
  if (!marker.state) machine.heap.set(marker, becauseOf(cause));
}

/** The effects of one call whose body is not followed. */
class AssumedCall {
  private readonly reached: Value[] = [];
  /** If so, undoing any of them makes the callback due by itself. */
  watchesAllItsEffects = false;

  constructor(
    private readonly machine: Machine,
    private readonly cause: Unknown,
    /** Is made due if anything changes that these effects depend on. */
    private readonly watcher: Watcher,
  ) {}

  ofFunction(callee: PyFunction): void {
    const { node, closure, at } = callee;
    const { machine, cause, reached } = this;
    const { outer, rebinds, reaches, imports } = mentionsIn(node);
    machine.budget.spend(1 + outer.length);
    const isFollowed = machine.environment.followCallback?.(callee);
    for (const reach of reaches) reached.push(windowOn(machine, reach, closure, at));
    const importsProject = imports.some(({ module, members }) =>
      machine.environment.findModule(module, closure.module.location, members).chain.some(isProjectFile),
    );
    if (importsProject) reached.push({ kind: "variables", at, attributes: machine.modules });
    for (const mention of outer) {
      const { name } = mention;
      const value =
        name === "__class__" ? (closure.made ?? closure.owner) : this.read(closure.home(name, true).variables, name);
      if (value && !isFollowed) this.follow(value, mention, 0);
    }
    if (reaches.has("modules") && reached.some(mayNameOwnModule))
      reached.push(windowOn(machine, "everything", closure, at));
    for (const rebind of rebinds) this.rebind(homeOf(rebind, closure), rebind.name);
    escape(machine, reached, cause);
    if (isFollowed) this.watchesAllItsEffects = this.dependOnInputsOf(callee) && reached.length === 0;
  }

  /** What a run does may turn on all that it can get at. False if reflection or an import can take it further. */
  private dependOnInputsOf(callee: PyFunction): boolean {
    let isAll = true;
    traverse(this.machine, [callee], (value) => {
      if (isContainer(value)) this.dependOn(value.contents);
      if ("attributes" in value) for (const cell of value.attributes.allCells()) this.dependOn(cell);
      if (value.kind !== "function") return partsOf(value);
      const { outer, rebinds, reaches, imports } = mentionsIn(value.node);
      isAll &&= reaches.size === 0 && imports.length === 0;
      const { closure } = value;
      const named = [
        ...outer.map(({ name }) => this.read(closure.home(name, true).variables, name)),
        ...rebinds.map((rebind) => this.read(homeOf(rebind, closure), rebind.name)),
      ];
      return [...partsOf(value), closure.made, ...named].filter((part) => part !== undefined);
    });
    return isAll;
  }

  ofMethod({ node }: PyFunction, self: Instance): void {
    const { ofSelf } = mentionsIn(node);
    this.machine.budget.spend(1 + ofSelf.length);
    if (node.parameters[0]?.role === "*") this.reached.push(self);
    for (const mention of ofSelf) this.follow(self, mention, 0);
    escape(this.machine, this.reached, this.cause);
  }

  private readonly giveAway = (value: Value): void => void this.reached.push(value);

  private dependOn(cell: Cell): void {
    this.machine.heap.watch(cell, this.watcher);
  }

  private read(namespace: Namespace, name: string): Value | undefined {
    const variable = namespace.variable(name);
    this.dependOn(variable);
    return variable.state?.value;
  }

  private rebind(namespace: Namespace, name: string): void {
    const variable = namespace.variable(name);
    this.dependOn(variable);
    mayRebind(this.machine, variable, this.cause, this.cause.at);
  }

  /** Takes the mention's steps from `index` on as far as they are understood, and gives away what is found there. */
  private follow(value: Value, mention: Mention, index: number): void {
    const step = mention.steps[index];
    const isStored = mention.isStored && index === mention.steps.length - 1;
    const parts = step && this.partsAt(value, step, isStored, mention.isStored && !isStored);
    this.machine.budget.spend(parts?.length ?? 1);
    if (!parts) this.reached.push(value);
    else for (const part of parts) this.follow(part, mention, index + 1);
  }

  /** What the step may lead to. Undefined if it may also change the value itself. */
  private partsAt(value: Value, step: Step, isStored: boolean, leadsToStore: boolean): readonly Value[] | undefined {
    if (value.kind === "tuple") return step.kind === "attribute" ? undefined : valuesOf(value.items);
    if (isContainer(value) && step.kind !== "any attribute") {
      const { state } = value.contents;
      if (isStored || isUnknown(state)) return undefined;
      this.dependOn(value.contents);
      if (step.kind === "key" && state instanceof Map) return state.has(step.key) ? [state.get(step.key)!.value] : [];
      if (step.kind !== "attribute") return membersOf(state);
      if (behaviourOfAttribute(step.name)?.reads === undefined) return undefined;
      membersOf(state).forEach(this.giveAway);
      return [];
    }
    if (step.kind === "any attribute" && value.kind === "function")
      this.giveAway(windowOn(this.machine, "everything", value.closure, value.at));
    // Escaping alone spares a function's code and the host's own class.
    const isSpared = value.kind === "function" || (value.kind === "class" && value.isSupplied);
    if (isStored && isSpared && step.kind === "attribute") this.rebind(value.attributes, step.name);
    if (step.kind !== "attribute" || isDunder(step.name)) return undefined;
    const imported = importedName(value);
    if (imported && isStored) this.machine.patched.add(`${imported}.${step.name}`);
    // The steps may go on to a member of a submodule, as in `os.path.join = ...`.
    if (imported && leadsToStore) return [unknown("outside", value.at, [value], standard(`${imported}.${step.name}`))];
    if (value.kind !== "instance" && value.kind !== "class" && value.kind !== "module") return undefined;
    const inherited = value.kind === "module" ? [] : this.inherited(value, step.name);
    if (!inherited) return undefined;
    if (isStored) this.rebind(value.attributes, step.name);
    const own = value.kind === "class" ? undefined : this.read(value.attributes, step.name);
    return isStored ? [] : own ? [own, ...inherited] : inherited;
  }

  /** The data that the classes have under this name. Their methods are given away, bound as they would be. */
  private inherited(owner: Instance | Class, name: string): Value[] | undefined {
    const type = owner.kind === "class" ? owner : owner.type;
    if (name === "mro" || doubtAbout(type) || type.lineage.some(({ attributes }) => attributes.get("__getattr__")))
      return undefined;
    const bound = (callee: Value): Value => ({ kind: "method", at: callee.at, self: owner, callee });
    const data: Value[] = [];
    for (const { attributes } of type.lineage) {
      const found = this.read(attributes, name);
      if (!found) continue;
      if (found.kind === "native" || found.kind === "classmethod" || mayBeDescriptor(found)) return undefined;
      if (found.kind === "function") this.giveAway(owner.kind === "class" ? found : bound(found));
      else if (found.kind === "property")
        [found.wrapped, found.setter ?? found.wrapped].map(bound).forEach(this.giveAway);
      else data.push(found);
    }
    return data;
  }
}

const homeOf = ({ name, isGlobal }: Mentions["rebinds"][number], closure: Scope): Namespace =>
  (isGlobal ? closure.module : closure.home(name, true)).variables;

const isProjectFile = (location: Location): boolean => location.kind === "project" && location.syntax !== undefined;
