// Finds the strings, tables and functions that written code stands for.
import type { Binding } from "../../syntax/bindings.ts";
import { endOfMatch } from "../../syntax/scan/characters.ts";
import type { Attribute, Call, ClassDefinition, Expression, Name, Pair } from "../../syntax/tree/ast.ts";
import { walk } from "../../syntax/tree/walk.ts";
import { textAt, type Span } from "../../text/span.ts";
import { Frame, SELF, UNKNOWN, written, type Code, type Options, type Value } from "./trace.ts";

export type StringLiteral = Extract<Expression, { kind: "string" }>;

/** An item of a collection. Only a dict's has a `value`. */
export interface Entry {
  key: Code;
  value: Code | undefined;
}

const LONGEST_CHAIN = 20;

/** Replaces names, attributes and look-ups with the literals, displays and definitions that they lead to. */
export function resolve(options: Options, depth = 0): Options {
  const resolved: Value[] = [];
  for (const value of options) {
    let next: Options | undefined;
    if (value.kind === "code") {
      value.frame.trace.budget.spend(1);
      next = depth < LONGEST_CHAIN ? follow(value, depth + 1) : [UNKNOWN];
    }
    if (next) for (const each of resolve(next, depth + 1)) resolved.push(each);
    else resolved.push(value);
  }
  return resolved;
}

/** One step. Undefined if the code stands for itself. */
function follow({ node, frame }: Code, depth: number): Options | undefined {
  switch (node.kind) {
    case "name":
      return frame.variable(node.name) ?? valuesOfVariable(node, frame);
    case "table":
      return [written(node.parse(), frame)];
    case "conditional":
      return [written(node.whenTrue, frame), written(node.whenFalse, frame)];
    case "or":
      return node.operands.map((operand) => written(operand, frame));
    case "attribute":
      return valuesOfAttribute(node, frame, depth);
    case "subscript":
      return valuesAt(written(node.object, frame), node.index, depth);
    case "call":
      return resultOf(node, frame, depth);
    default:
      return undefined;
  }
}

function valuesOfVariable({ name }: Name, frame: Frame): Options {
  const variable = frame.trace.file.bindings.lookUp(frame.scope, name);
  if (!variable) return [UNKNOWN];
  let home: Frame | undefined = frame;
  while (home && home.scope !== variable.scope) home = home.outer;
  return valuesOfBindings(name, variable.bindings, home ?? new Frame(frame.trace, variable.scope));
}

function valuesOfBindings(name: string, bindings: readonly Binding[], frame: Frame): Value[] {
  return bindings.map((binding) => {
    if (binding.kind === "definition") return written(binding.definition, frame);
    if (binding.kind !== "value") return UNKNOWN;
    const mayChange = !/^(?:string|int|float|constant|tuple)$/.test(binding.value.kind);
    return mayChange && isChanged(name, frame) ? UNKNOWN : written(binding.value, frame);
  });
}

/** These follow a name. */
const CHANGE = /\[[^\n]{1,200}\] *=(?!=)| *[-+|]=|\.(?:update|setdefault|append|extend|insert|add|pop|remove)\(/y;
const ASSIGNMENT = / *(?::[^=\n]{1,200})?=(?!=)/y;

/** Whether `sequel` follows the name somewhere in the code. A pattern for each name would have to be compiled. */
function isEverFollowedBy(code: Span, name: string, sequel: RegExp, isAttribute = false): boolean {
  const text = textAt(code);
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const before = text[at - 1] ?? "";
    const end = at + name.length;
    if ((isAttribute ? before === "." : !/\w/.test(before)) && endOfMatch(sequel, text, end) > end) return true;
  }
  return false;
}

/** Whether any text in the scope looks as if it adds to or takes from a collection of that name. */
function isChanged(name: string, { scope, trace }: Frame): boolean {
  const { changes } = trace.file;
  const known = changes.get(scope) ?? new Map<string, boolean>();
  if (!known.has(name)) {
    const { span } = scope.suites[0]!;
    trace.budget.spendOnSearch(span);
    changes.set(scope, known.set(name, isEverFollowedBy(span, name, CHANGE)));
  }
  return known.get(name)!;
}

function valuesOfAttribute({ object, name }: Attribute, frame: Frame, depth: number): Options {
  const { lineage } = frame.trace;
  if (object.kind === "call" && object.callee.kind === "name" && object.callee.name === "super") {
    const own = lineage.findIndex(({ scope }) => scope === frame.scope.parent);
    return (own >= 0 && classAttribute(lineage.slice(own + 1), name, frame, true)) || [UNKNOWN];
  }
  return resolve([written(object, frame)], depth).flatMap((owner) => {
    if (owner.kind === "code" && owner.node.kind === "class") {
      return classAttribute([owner.node], name, frame, false) ?? UNKNOWN;
    }
    if (owner !== SELF) return UNKNOWN;
    const inherited = classAttribute(lineage, name, frame, true) ?? [];
    if (inherited.some((value) => value.kind === "code" && value.node.kind === "function")) return inherited;
    const values = [...inherited, ...lineage.flatMap((type) => instanceAttribute(type, name, frame))];
    return values.length > 0 ? values : UNKNOWN;
  });
}

function classAttribute(
  lineage: readonly ClassDefinition[],
  name: string,
  { trace }: Frame,
  isBound: boolean,
): Options | undefined {
  for (const { scope } of lineage) {
    const values = valuesOfBindings(name, trace.file.bindings.of(scope, name), new Frame(trace, scope));
    if (values.length > 0)
      return values.map((value) => (value.kind === "code" ? written(value.node, value.frame, isBound) : value));
  }
  return undefined;
}

/** What the methods of a class assign to `self.name`. */
function instanceAttribute(type: ClassDefinition, name: string, { trace }: Frame): Options {
  const mayAssign = (code: Span): boolean => isEverFollowedBy(code, name, ASSIGNMENT, true);
  trace.budget.spendOnSearch(type);
  if (!mayAssign(type)) return [];
  if (isChanged(name, new Frame(trace, type.scope))) return [UNKNOWN];

  const values: Value[] = [];
  for (const statement of type.body.statements().filter(mayAssign)) {
    const method = statement.kind === "deferred" ? statement.parse() : statement;
    const self = method.kind === "function" ? method.parameters[0]?.name : undefined;
    if (method.kind !== "function" || !self) return [UNKNOWN];
    const frame = new Frame(trace, method.scope);
    frame.variables.set(self, [SELF]);
    const isTarget = (target: Expression): boolean => target.kind === "attribute" && target.name === name;
    walk(method.body, (node) => {
      trace.budget.spend(1);
      if (node.kind === "assign" && node.value && node.targets.some(isTarget)) values.push(written(node.value, frame));
      return node.kind !== "assign" && mayAssign(node);
    });
  }
  return values;
}

const CONVERSIONS = new Set(["frozenset", "set", "list", "tuple", "sorted"]);

function resultOf({ callee, arguments: [first, second] }: Call, frame: Frame, depth: number): Options {
  if (callee.kind === "name" && CONVERSIONS.has(callee.name) && first) return [written(first.value, frame)];
  if (callee.kind === "name" && callee.name === "getattr" && first && second) {
    const names = resolve([written(second.value, frame)], depth);
    return names.flatMap((name) => {
      if (name.kind !== "code" || name.node.kind !== "string") return isNone(name) ? [] : UNKNOWN;
      const attribute: Attribute = { ...name.node, kind: "attribute", object: first.value, name: name.node.value };
      return /^\w+$/.test(attribute.name) ? written(attribute, frame) : UNKNOWN;
    });
  }
  if (callee.kind !== "attribute") return [UNKNOWN];
  const object = written(callee.object, frame);
  if (callee.name === "keys") return [object];
  if (callee.name !== "get" || !first) return [UNKNOWN];
  return [...valuesAt(object, first.value, depth), ...(second ? [written(second.value, frame)] : [])];
}

/** What `container[index]` may be. */
function valuesAt(container: Code, index: Expression, depth: number): Options {
  const entries = entriesOf([container], depth);
  if (!entries) return [UNKNOWN];
  const mayMatch = ({ key: { node }, value }: Entry): boolean =>
    !value || index.kind !== "string" || node.kind !== "string" || node.value === index.value;
  return entries.filter(mayMatch).map(({ key, value }) => value ?? key);
}

export const isNone = (value: Value): boolean =>
  value.kind === "code" && value.node.kind === "constant" && value.node.value === null;

/** The items of the dicts, lists, tuples or sets that `options` stand for. Undefined unless all are written out. */
export function entriesOf(options: Options, depth = 0): Entry[] | undefined {
  const entries: Entry[] = [];
  for (const collection of resolve(options, depth)) {
    if (isNone(collection)) continue;
    if (collection.kind !== "code") return undefined;
    const { node, frame } = collection;
    const pairs: Partial<Pair>[] =
      node.kind === "dict" ? node.pairs : "items" in node ? node.items.map((key) => ({ key })) : [];
    // An empty one is there to be filled.
    if (pairs.length === 0) return undefined;
    frame.trace.budget.spend(pairs.length);
    for (const { key, value } of pairs) {
      if (!key || key.kind === "starred") return undefined;
      entries.push({ key: written(key, frame), value: value && written(value, frame) });
    }
  }
  return entries;
}

/** The strings that `options` stand for. Undefined if one of them may be anything else but `None`. */
export function stringsOf(options: Options): StringLiteral[] | undefined {
  const strings: StringLiteral[] = [];
  for (const value of resolve(options)) {
    if (value.kind === "code" && value.node.kind === "string") strings.push(value.node);
    else if (!isNone(value)) return undefined;
  }
  return strings;
}

/** The value of a literal, or of a constant that holds one. */
export function scalarOf(code: Code): string | number | boolean | null | undefined {
  const [value, other] = resolve([code]);
  if (other || value?.kind !== "code") return undefined;
  const { node, frame } = value;
  if (node.kind === "int") return Number(node.value);
  if (node.kind === "unary" && node.operator === "-" && /^(?:int|float)$/.test(node.operand.kind)) {
    return -Number(scalarOf(written(node.operand, frame)));
  }
  return node.kind === "string" || node.kind === "float" || node.kind === "constant" ? node.value : undefined;
}
