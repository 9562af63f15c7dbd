// What a function could do to the variables around it, judged from its text alone.
import type { Expression, FunctionDefinition, Import, Lambda } from "../../syntax/tree/ast.ts";
import type { LexicalScope } from "../../syntax/tree/lexical-scope.ts";
import { walk, type SyntaxNode } from "../../syntax/tree/walk.ts";
import { reachOfWord } from "./outside.ts";
import type { Reach } from "./reflection.ts";

/** One step from a value to a part of it. */
export type Step =
  | { kind: "attribute"; name: string }
  | { kind: "key"; key: string }
  | { kind: "any item" }
  | { kind: "any attribute" };

/** A use of a variable, as in `name.attribute["key"]`. Only the part that its steps lead to may be changed. */
export interface Mention {
  name: string;
  steps: Step[];
  /** The last step is assigned or deleted. */
  isStored: boolean;
}

export interface Mentions {
  outer: Mention[];
  /** Those of its first parameter, which in a method is the instance. */
  ofSelf: Mention[];
  /** Variables that it may assign. */
  rebinds: { name: string; isGlobal: boolean }[];
  /** The variables that it may get at without naming them. */
  reaches: Set<Reach>;
  /** The modules that it imports, with the members that it takes. */
  imports: { module: string; members: string[] }[];
}

const known = new WeakMap<object, Mentions>();

export function mentionsIn(definition: FunctionDefinition | Lambda): Mentions {
  let mentions = known.get(definition);
  if (!mentions) known.set(definition, (mentions = new Collector(definition).found));
  return mentions;
}

const ANY_ITEM: Step = { kind: "any item" };

class Collector {
  readonly found: Mentions = { outer: [], ofSelf: [], rebinds: [], reaches: new Set(), imports: [] };
  private readonly own: LexicalScope;
  private readonly self: string | undefined;
  private readonly exceptions = new Set<string>();
  /** Expressions whose use is narrower than handing their value on. */
  private readonly uses = new Map<SyntaxNode, "stored" | "iterated">();

  constructor(definition: FunctionDefinition | Lambda) {
    this.own = definition.scope.complete();
    const [first] = definition.parameters;
    this.self = first?.role === "either" || first?.role === "positional-only" ? first.name : undefined;
    this.noteDeclarations(this.own);
    walk(definition.body, this.visit);
  }

  private isOuter(name: string): boolean {
    return !this.own.bound.has(name) || this.own.declared?.has(name) === true;
  }

  private readonly visit = (node: SyntaxNode): boolean => {
    if ("scope" in node) this.noteDeclarations(node.scope.complete());
    if (node.kind === "import") this.noteImport(node);
    if (node.kind === "try") for (const { target } of node.handlers) if (target) this.exceptions.add(target.name);
    if (node.kind === "walrus" && this.isOuter(node.target.name))
      this.found.rebinds.push({ name: node.target.name, isGlobal: false });
    for (const target of targetsOf(node)) this.uses.set(target, "stored");
    // `a.b += c` also changes the value itself.
    if (node.kind === "augmented") {
      this.noteMention(node.target);
      this.uses.set(node.target, "stored");
    }
    for (const iterable of iterablesOf(node)) if (!this.uses.has(iterable)) this.uses.set(iterable, "iterated");
    if (node.kind === "string") this.noteWord(node.value, "everything");
    if (this.isHarmlessReflection(node)) return false;
    return !this.noteMention(node);
  };

  private noteDeclarations({ declared }: LexicalScope): void {
    for (const [name, { keyword }] of declared ?? []) {
      this.found.rebinds.push({ name, isGlobal: keyword === "global" });
      // A nested function's `global` reaches past a local of the same name.
      if (keyword === "global" && !this.isOuter(name)) this.found.reaches.add("globals");
    }
  }

  private noteImport({ from, names }: Import): void {
    const members = names.map(({ name }) => name);
    if (from === undefined) for (const module of members) this.found.imports.push({ module, members: [] });
    else {
      this.found.imports.push({ module: from, members });
      for (const member of members) this.noteWord(member);
    }
  }

  private noteWord(word: string, only?: Reach): void {
    const reach = reachOfWord(word, false);
    if (reach && (only ?? reach) === reach) this.found.reaches.add(reach);
  }

  /** `import_module("name")` is an import, and `exec(code, {...})` sees only what it is handed. */
  private isHarmlessReflection(node: SyntaxNode): boolean {
    if (node.kind !== "call" || (node.callee.kind !== "name" && node.callee.kind !== "attribute")) return false;
    const { callee } = node;
    const [first, second] = node.arguments.map(({ value }) => value);
    const reach = reachOfWord(callee.name, callee.kind === "name") ?? reachOfWord(callee.name, false);
    if (reach === "modules" && first?.kind === "string" && first.value === "builtins")
      this.found.reaches.add("everything");
    if (reach === "modules" && first?.kind === "string") this.found.imports.push({ module: first.value, members: [] });
    else if (reach !== "scope" || !(callee.name === "vars" ? first : second && second.kind !== "constant"))
      return false;
    if (callee.kind === "attribute") walk(callee.object, this.visit);
    for (const { value } of node.arguments) walk(value, this.visit);
    return true;
  }

  /** True if the node is a variable with steps, and has been dealt with. */
  private noteMention(node: SyntaxNode): boolean {
    const use = this.uses.get(node);
    const steps: Step[] = use === "iterated" ? [ANY_ITEM] : [];
    const operands: Expression[] = [];
    let root = node;
    for (let inner; (inner = stepInto(root)); root = inner.owner) {
      steps.push(inner.step);
      operands.push(...inner.operands);
    }
    if (root.kind !== "name" && root === node) return false;
    steps.reverse();
    const isOfSelf = root.kind === "name" && root.name === this.self;
    // `self.modules` is not `sys.modules`.
    for (const step of steps)
      if (step.kind === "attribute") this.noteWord(step.name, isOfSelf ? "everything" : undefined);
    for (const operand of operands) walk(operand, this.visit);
    if (root.kind !== "name") walk(root, this.visit);
    else this.noteVariable({ name: root.name, steps, isStored: use === "stored" });
    return true;
  }

  private noteVariable(mention: Mention): void {
    const { name } = mention;
    if (name === this.self) this.found.ofSelf.push(mention);
    const attributes = mention.steps.map((step) => step.kind === "attribute" && step.name);
    // An AttributeError holds the object that lacked the attribute.
    if (this.exceptions.has(name) && attributes[0] === "obj") this.found.reaches.add("everything");
    if (attributes.includes("__module__")) this.found.outer.push({ ...mention, name: "__name__", steps: [] });
    // These lead to `globals` and `exec` under other names.
    if (name === "builtins" || name === "__builtins__") this.found.reaches.add("everything");
    if (!this.isOuter(name)) return;
    this.found.outer.push(mention);
    const reach = reachOfWord(name, true);
    if (reach) this.found.reaches.add(reach);
    // These get at the instance without naming it.
    if (name === "super" || reach === "scope") this.found.ofSelf.push({ ...mention, steps: [], isStored: false });
  }
}

/** The outermost step of an expression, what it is taken from, and the other expressions in it. */
function stepInto(node: SyntaxNode): { owner: Expression; step: Step; operands: Expression[] } | undefined {
  const itemAt = (key: Expression | undefined): Step =>
    key?.kind === "string" ? { kind: "key", key: key.value } : ANY_ITEM;
  if (node.kind === "attribute")
    return { owner: node.object, step: { kind: "attribute", name: node.name }, operands: [] };
  // A slice is a container of the items, so a further step would be off by one.
  if (node.kind === "subscript" && node.index.kind !== "slice")
    return { owner: node.object, step: itemAt(node.index), operands: [node.index] };
  if (node.kind !== "call") return undefined;
  const operands = node.arguments.map(({ value }) => value);
  if (node.callee.kind === "name" && node.callee.name === "getattr" && operands[0] && !node.arguments[0]!.label)
    return { owner: operands[0], step: { kind: "any attribute" }, operands: [node.callee, ...operands.slice(1)] };
  if (node.callee.kind !== "attribute" || node.callee.name !== "get") return undefined;
  return { owner: node.callee.object, step: itemAt(node.arguments[0]?.label ? undefined : operands[0]), operands };
}

function targetsOf(node: SyntaxNode): Expression[] {
  const unpack = (target: Expression | undefined): Expression[] => {
    if (target?.kind === "starred") return unpack(target.value);
    return target?.kind === "tuple" || target?.kind === "list" ? target.items.flatMap(unpack) : target ? [target] : [];
  };
  if (node.kind === "assign" || node.kind === "delete") return node.targets.flatMap(unpack);
  if (node.kind === "for") return unpack(node.target);
  if (node.kind === "with") return node.items.flatMap(({ target }) => unpack(target));
  return node.kind === "comprehension" ? node.generators.flatMap(({ target }) => unpack(target)) : [];
}

/** The expressions in the node of whose values only the items are taken. */
function iterablesOf(node: SyntaxNode): Expression[] {
  switch (node.kind) {
    case "for":
      return [node.iterable];
    case "comprehension":
      return node.generators.map(({ iterable }) => iterable);
    case "comparison": {
      const last = node.rest.at(-1)!;
      return last.operator.endsWith("in") ? [last.operand] : [];
    }
    case "dict":
      return node.pairs.flatMap(({ key, value }) => (key ? [] : [value]));
    case "starred":
      return [node.value];
    case "f-string":
      return node.parts.flatMap((part) => (typeof part === "string" ? [] : [part.value]));
    case "call": {
      const { callee } = node;
      const isJoin = callee.kind === "attribute" && callee.name === "join" && callee.object.kind === "string";
      return isJoin ? node.arguments.map(({ value }) => value) : [];
    }
    default:
      return [];
  }
}
