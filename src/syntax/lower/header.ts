// Lines that open a block. Each is parsed alone, and blocks.ts joins `else` to its `if`.
import { between, offsets, type Offsets } from "../../text/span.ts";
import type { ParseNode } from "../grammar/grammar.ts";
import { PythonSyntaxError } from "../scan/errors.ts";
import type { Line } from "../scan/line.ts";
import { isSymbol } from "../scan/tokens.ts";
import type { Branch, Case, Expression, Handler, Statement, Suite, With } from "../tree/ast.ts";
import { lowerAnnotation, refuseEffects, takeTypeParameters } from "./annotations.ts";
import { suiteOf } from "./blocks.ts";
import { lowerCommaSeparated, lowerExpression, lowerItem, lowerNamed, requireAsync } from "./expression.ts";
import { Fragment, contextIn, loopIn, type Context } from "./fragment.ts";
import { lowerPatterns } from "./pattern.ts";
import { lowerArguments, lowerParameters } from "./signature.ts";
import { lowerSimple } from "./simple.ts";
import { checkTarget } from "./target.ts";

/** A line that means something only beside its neighbours. */
export type Clause = Offsets &
  (
    | { kind: "elif"; branch: Branch }
    | { kind: "else" | "finally"; body: Suite }
    | { kind: "except"; handler: Handler }
    | { kind: "case"; case: Case }
    | { kind: "decorator"; value: Expression }
  );

type Lowering = (fragment: Fragment, line: Line) => Statement | Clause;

/** How to lower the line that starts with this keyword, if it opens a block. */
export const headerFor = (fragment: Fragment): Lowering | undefined => {
  const { kind, text } = fragment.tokens[fragment.word(0) === "async" && fragment.tokens.length > 1 ? 1 : 0]!;
  return kind === "symbol" ? LOWERINGS.get(text) : undefined;
};

const lastOf = (nodes: ParseNode[]): ParseNode => nodes[nodes.length - 1]!;
const parseClause = (fragment: Fragment): ParseNode => lastOf(fragment.parse()[0]!.children);

/** The body that follows the colon, on the same line or below. `block` is the grammar's node for it. */
function body(fragment: Fragment, line: Line, block: ParseNode, context: Context = fragment.context): Suite {
  const whole = offsets(line.start, line.blockEnd);
  if (block.children.length === 0) return suiteOf(context, line.block, whole);
  const inline = new Fragment(context, fragment.tokens);
  return suiteOf(context, line.block, whole, () => block.children.map((node) => lowerSimple(inline, node)));
}

function branch(fragment: Fragment, line: Line, { children }: ParseNode, context?: Context): Branch {
  return { condition: lowerNamed(fragment, children[0]!), body: body(fragment, line, children[1]!, context) };
}

function parseMaybeAsync(fragment: Fragment): ParseNode[] {
  const node = fragment.parse()[0]!;
  if (fragment.word(0) === "async") requireAsync(fragment, node, `async ${fragment.word(1)}`);
  return node.children;
}

const forLoop: Lowering = (fragment, line) => {
  const [left, right, block] = parseMaybeAsync(fragment) as [ParseNode, ParseNode, ParseNode];
  const target = checkTarget(lowerExpression(fragment, left), fragment.context.scope);
  const iterable = lowerExpression(fragment, right);
  return {
    kind: "for",
    file: fragment.file,
    start: line.start,
    end: line.blockEnd,
    target,
    iterable,
    body: body(fragment, line, block, loopIn(fragment.context)),
  };
};

/** Splits `value as target`. The grammar hangs the `as` on the rightmost operand of `value`. */
function splitAlias(node: ParseNode): [value: ParseNode, target?: ParseNode] {
  if (node.type === "as_pattern") return [node.children[0]!, node.children[1]!.children[0] ?? node.children[1]!];
  const right = node.children.at(-1);
  const [value, target] = right?.last === node.last ? splitAlias(right) : [];
  if (!value || !target) return [node];
  return [{ ...node, last: value.last, children: [...node.children.slice(0, -1), value] }, target];
}

const withBlock: Lowering = (fragment, line) => {
  const [clause, block] = parseMaybeAsync(fragment) as [ParseNode, ParseNode];
  if (fragment.word(clause.last) === ",")
    throw fragment.errorAt("Without parentheses, `with` may not end in `,`.", clause);
  let nodes = clause.children.map((item) => item.children[0]!);
  // The grammar may read `with (a as b, c):` as one parenthesized value.
  const [only] = nodes;
  if (nodes.length === 1 && /^(?:tuple|parenthesized_expression)$/.test(only!.type)) {
    if (only!.children.some((item) => splitAlias(item)[1])) nodes = only!.children;
  }
  const items: With["items"] = nodes.map(splitAlias).map(([manager, target]) => ({
    manager: (fragment.word(clause.first) === "(" ? lowerItem : lowerExpression)(fragment, manager),
    target: target && checkTarget(lowerExpression(fragment, target), fragment.context.scope),
  }));
  return {
    kind: "with",
    file: fragment.file,
    start: line.start,
    end: line.blockEnd,
    items,
    body: body(fragment, line, block),
  };
};

const except: Lowering = (fragment, line) => {
  const { context, tokens } = fragment;
  const isGroup = isSymbol(tokens[1], "*");
  if (isGroup) {
    context.module.noteFeature("exceptGroup", between(tokens[0]!, tokens[1]!));
    tokens.splice(1, 1);
  }
  const { children } = parseClause(fragment);
  const types = children.slice(0, -1);
  const hasSeparateAlias = types.length === 2 && fragment.word(types[1]!.first - 1) === "as";
  const [type, alias] = hasSeparateAlias ? types : types.length === 1 ? splitAlias(types[0]!) : [];
  const caught = types.length > 0 ? lowerCommaSeparated(fragment, type ? [type] : types) : undefined;
  if (isGroup && !caught) throw new PythonSyntaxError("`except*` must name an exception.", tokens[0]!);
  if (caught && !type) context.module.noteFeature("bareExceptionList", caught);
  const handler: Handler = {
    type: caught,
    target: alias && fragment.binding(alias),
    isGroup,
    body: body(
      fragment,
      line,
      lastOf(children),
      isGroup ? { ...context, inLoop: false, inGroupHandler: true } : context,
    ),
  };
  return { kind: "except", file: fragment.file, start: line.start, end: line.blockEnd, handler };
};

const match: Lowering = (fragment, line) => {
  const subjects = fragment.parse()[0]!.children.slice(0, -1);
  fragment.context.module.noteFeature("match", fragment.tokens[0]!);
  const items = subjects.map((subject) => lowerItem(fragment, subject));
  const isTuple = items.length > 1 || fragment.word(fragment.tokens.length - 2) === ",";
  const subject: Expression = isTuple
    ? { kind: "tuple", file: fragment.file, start: line.start, end: line.end, items }
    : items[0]!;
  return { kind: "match", file: fragment.file, start: line.start, end: line.blockEnd, subject, cases: [] };
};

const matchCase: Lowering = (fragment, line) => {
  const { children } = lastOf(parseClause(fragment).children);
  const guard = children.find(({ type }) => type === "if_clause");
  const patterns = children.filter(({ type }) => type === "case_pattern");
  const found: Case = {
    ...lowerPatterns(fragment, patterns),
    guard: guard && lowerNamed(fragment, guard.children[0]!),
    body: body(fragment, line, lastOf(children)),
  };
  return { kind: "case", file: fragment.file, start: line.start, end: line.blockEnd, case: found };
};

const functionDefinition: Lowering = (fragment, line) => {
  const isAsync = fragment.word(0) === "async";
  const hasTypeParameters = takeTypeParameters(fragment, isAsync ? 3 : 2, line);
  const { children } = fragment.parse()[0]!;
  const { module } = fragment.context;
  const scope = fragment.newScope(isAsync ? "async function" : "function");
  const annotations = lowerParameters(fragment, children[1]!, scope);
  if (children[2]!.type === "type") annotations.push(lowerAnnotation(fragment, children[2]!));
  if (hasTypeParameters)
    for (const annotation of annotations) refuseEffects(annotation, "a generic function's annotations");
  return {
    kind: "function",
    file: fragment.file,
    start: line.start,
    end: line.blockEnd,
    target: fragment.binding(children[0]!),
    writtenName: fragment.identifier(children[0]!),
    decorators: [],
    body: body(fragment, line, lastOf(children), contextIn(module, scope)),
    scope,
    hasTypeParameters,
    parameters: scope.parameters,
    annotations,
  };
};

const classDefinition: Lowering = (fragment, line) => {
  const hasTypeParameters = takeTypeParameters(fragment, 2, line);
  const { children } = fragment.parse()[0]!;
  const { module } = fragment.context;
  const scope = fragment.newScope("class", fragment.identifier(children[0]!));
  const bases = children.length > 2 ? lowerArguments(fragment, children[1]!) : [];
  if (hasTypeParameters) for (const { value } of bases) refuseEffects(value, "a generic class's bases");
  return {
    kind: "class",
    file: fragment.file,
    start: line.start,
    end: line.blockEnd,
    target: fragment.binding(children[0]!),
    writtenName: fragment.identifier(children[0]!),
    decorators: [],
    body: body(fragment, line, lastOf(children), contextIn(module, scope)),
    scope,
    hasTypeParameters,
    arguments: bases,
  };
};

const bareClause =
  (kind: "else" | "finally"): Lowering =>
  (fragment, line) => ({
    kind,
    file: fragment.file,
    start: line.start,
    end: line.blockEnd,
    body: body(fragment, line, parseClause(fragment).children[0]!),
  });

const LOWERINGS = new Map<string, Lowering>(
  Object.entries<Lowering>({
    if: (fragment, line) => ({
      kind: "if",
      file: fragment.file,
      start: line.start,
      end: line.blockEnd,
      branches: [branch(fragment, line, fragment.parse()[0]!)],
    }),
    elif: (fragment, line) => ({
      kind: "elif",
      file: fragment.file,
      start: line.start,
      end: line.blockEnd,
      branch: branch(fragment, line, parseClause(fragment)),
    }),
    else: bareClause("else"),
    while: (fragment, line) => ({
      kind: "while",
      file: fragment.file,
      start: line.start,
      end: line.blockEnd,
      ...branch(fragment, line, fragment.parse()[0]!, loopIn(fragment.context)),
    }),
    for: forLoop,
    try: (fragment, line) => ({
      kind: "try",
      file: fragment.file,
      start: line.start,
      end: line.blockEnd,
      body: body(fragment, line, parseClause(fragment)),
      handlers: [],
    }),
    except,
    finally: bareClause("finally"),
    with: withBlock,
    match,
    case: matchCase,
    def: functionDefinition,
    class: classDefinition,
    "@": (fragment, { start, end }) => {
      const decorator = fragment.parse()[0]!.children[0]!;
      return {
        kind: "decorator",
        file: fragment.file,
        start,
        end,
        value: lowerNamed(fragment, decorator.children[0]!),
      };
    },
  }),
);
