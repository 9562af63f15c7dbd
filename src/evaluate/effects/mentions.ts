// What a function could do to the variables around it, judged from its text alone.
import type { Expression, FunctionDefinition, Lambda } from "../../syntax/tree/ast.ts";
import { walk, type SyntaxNode } from "../../syntax/tree/walk.ts";
import type { Machine } from "../state/machine.ts";

/** A variable that is used. `keys` narrows the use to `name[key][key]`. */
export interface Mention {
  name: string;
  keys: string[];
}

export interface Reach {
  mentions: Mention[];
  /** Variables that it may assign. */
  rebinds: { name: string; isGlobal: boolean }[];
  /** It may get at any variable, by `globals()` or the like. */
  reflects: boolean;
}

const REFLECTION = new Set(["globals", "_getframe", "currentframe", "f_globals", "__globals__"]);
const known = new WeakMap<object, Reach>();

/** Without these words, a function can neither rebind a variable nor use one but by its name. `__x` is renamed in a class. */
const REACHES_FURTHER = /^(?::=|global|nonlocal|exec|eval|__name__)$|^__(?!.*__$)/;
/** A longer function is mostly one string, which is quicker to parse than to split into words. */
const LONGEST_SKIMMED = 50_000;
const knownWords = new WeakMap<object, string[] | undefined>();

/**
 * The words of a function's text, found without parsing it. They include all that `reachOf` would give as mentions.
 * Undefined if it may do more than mention, or is very long.
 */
export function wordsOf(node: FunctionDefinition | Lambda, { module, budget }: Machine): string[] | undefined {
  if (node.end - node.start > LONGEST_SKIMMED) return undefined;
  if (!knownWords.has(node)) {
    budget.spendOnText(node.end - node.start);
    const written = new Set(module.text.slice(node.start, node.end).match(/[\w\u0080-\uffff]+|:=/g));
    const words = [...written].map((word) => word.normalize("NFKC"));
    const isPlain = words.every((word) => !REFLECTION.has(word) && !REACHES_FURTHER.test(word));
    knownWords.set(node, isPlain ? words : undefined);
  }
  return knownWords.get(node);
}

export function reachOf(node: FunctionDefinition | Lambda): Reach {
  let reach = known.get(node);
  if (!reach) known.set(node, (reach = analyze(node)));
  return reach;
}

function analyze(definition: FunctionDefinition | Lambda): Reach {
  const reach: Reach = { mentions: [], rebinds: [], reflects: false };
  const own = definition.scope.complete();
  const isOuter = (name: string): boolean => !own.bound.has(name) || own.declared?.has(name) === true;
  const noteDeclarations = ({ declared }: typeof own): void => {
    for (const [name, { keyword }] of declared ?? []) {
      reach.rebinds.push({ name, isGlobal: keyword === "global" });
      // A nested function's `global` reaches past a local of the same name.
      if (keyword === "global" && !isOuter(name)) reach.reflects = true;
    }
  };
  const visit = (node: SyntaxNode): boolean => {
    if ("scope" in node) noteDeclarations(node.scope.complete());
    if (node.kind === "walrus" && isOuter(node.target.name))
      reach.rebinds.push({ name: node.target.name, isGlobal: false });
    reach.reflects ||= reflects(node);
    // Storing into `name[key]` changes `name`, so only what is left of the last key is merely read.
    for (const target of targetsOf(node)) if (target.kind === "subscript") stores.add(target);
    const mention = stores.has(node) ? undefined : asMention(node);
    if (mention && isOuter(mention.name)) reach.mentions.push(mention);
    return !mention;
  };
  const stores = new Set<SyntaxNode>();
  noteDeclarations(own);
  walk(definition.body, visit);
  return reach;
}

function targetsOf(node: SyntaxNode): Expression[] {
  const unpack = (target: Expression | undefined): Expression[] => {
    if (target?.kind === "starred") return unpack(target.value);
    return target?.kind === "tuple" || target?.kind === "list" ? target.items.flatMap(unpack) : target ? [target] : [];
  };
  if (node.kind === "assign" || node.kind === "delete") return node.targets.flatMap(unpack);
  if (node.kind === "augmented" || node.kind === "for") return unpack(node.target);
  if (node.kind === "with") return node.items.flatMap(({ target }) => unpack(target));
  return node.kind === "comprehension" ? node.generators.flatMap(({ target }) => unpack(target)) : [];
}

function asMention(node: SyntaxNode): Mention | undefined {
  if (node.kind === "name") return { name: node.name, keys: [] };
  let owner: Expression | undefined;
  let key: Expression | undefined;
  if (node.kind === "subscript") [owner, key] = [node.object, node.index];
  else if (node.kind === "call" && node.callee.kind === "attribute" && node.callee.name === "get") {
    const isLiteral = node.arguments.every(
      ({ label, value }) => !label && /^(?:string|constant|int)$/.test(value.kind),
    );
    if (isLiteral) [owner, key] = [node.callee.object, node.arguments[0]?.value];
  }
  const mention = owner && key?.kind === "string" ? asMention(owner) : undefined;
  return mention && key?.kind === "string" ? { name: mention.name, keys: [...mention.keys, key.value] } : undefined;
}

function reflects(node: SyntaxNode): boolean {
  if (node.kind === "name" || node.kind === "attribute") return REFLECTION.has(node.name);
  if (node.kind === "subscript") return node.index.kind === "name" && node.index.name === "__name__";
  if (node.kind !== "call" || node.callee.kind !== "name") return false;
  return (node.callee.name === "exec" || node.callee.name === "eval") && node.arguments.length < 2;
}
