// Lines that open a block. Each is parsed alone, and blocks.ts joins `else` to its `if`.
import { spanOf, type Span } from "../text/span.ts";
import type { Branch, Case, Expression, Handler, Name, Statement, Suite, With } from "./ast.ts";
import { suiteOf } from "./blocks.ts";
import { SyntaxFault } from "./fault.ts";
import type { Shape } from "./grammar.ts";
import type { Line } from "./line.ts";
import { lowerCommaSeparated, lowerExpression, lowerItem, lowerNamed, requireAsync } from "./lower-expression.ts";
import { lowerArguments, lowerParameters } from "./lower-signature.ts";
import { lowerSimple } from "./lower-simple.ts";
import { checkTarget } from "./lower-target.ts";
import { Phrase, placeIn, type Place } from "./phrase.ts";
import { ALONE, type Setting } from "./skeleton.ts";
import { isSymbol, token } from "./tokens.ts";

/** A line that means something only beside its neighbours. */
export type Clause = Span &
  (
    | { kind: "elif"; branch: Branch }
    | { kind: "else" | "finally"; body: Suite }
    | { kind: "except"; handler: Handler }
    | { kind: "case"; case: Case }
    | { kind: "decorator"; value: Expression }
  );

type Lowering = (phrase: Phrase, line: Line) => Statement | Clause;

const AFTER_IF: Setting = ["if\ta:pass\n", "\n"];
const AFTER_TRY: Setting = ["try:pass\n", "\n"];
const INSIDE_MATCH: Setting = ["match\ta:\n\t", "\n"];
const BEFORE_CASE: Setting = ["", "\n\tcase\ta:pass\n"];
const BEFORE_DEF: Setting = ["", "\ndef\ta():pass\n"];
const AS_PARAMETERS: Setting = ["def\ta", ":pass\n"];

/** How to lower the line that starts with this keyword, if it opens a block. */
export const headerFor = (phrase: Phrase): Lowering | undefined => {
  const { kind, text } = phrase.tokens[phrase.word(0) === "async" && phrase.tokens.length > 1 ? 1 : 0]!;
  return kind === "symbol" ? LOWERINGS.get(text) : undefined;
};

const lastOf = (shapes: Shape[]): Shape => shapes[shapes.length - 1]!;
const parseClause = (phrase: Phrase, setting: Setting): Shape => lastOf(phrase.parse(setting)[0]!.children);

/** The body that follows the colon, on the same line or below. `block` is the grammar's node for it. */
function body(phrase: Phrase, line: Line, block: Shape, place: Place = phrase.place): Suite {
  if (block.children.length === 0) return suiteOf(place, line.block);
  const inline = new Phrase(place, phrase.tokens);
  return suiteOf(place, line.block, () => block.children.map((shape) => lowerSimple(inline, shape)));
}

function branch(phrase: Phrase, line: Line, { children }: Shape, place?: Place): Branch {
  return { condition: lowerNamed(phrase, children[0]!), body: body(phrase, line, children[1]!, place) };
}

const inLoop = ({ place }: Phrase): Place => placeIn(place.module, place.scope, true);

function parseMaybeAsync(phrase: Phrase): Shape[] {
  const shape = phrase.parse(ALONE)[0]!;
  if (phrase.word(0) === "async") requireAsync(phrase, shape, `async ${phrase.word(1)}`);
  return shape.children;
}

const forLoop: Lowering = (phrase, line) => {
  const [left, right, block] = parseMaybeAsync(phrase) as [Shape, Shape, Shape];
  const target = checkTarget(lowerExpression(phrase, left), phrase.place.scope);
  const iterable = lowerExpression(phrase, right);
  return {
    kind: "for",
    start: line.start,
    end: line.blockEnd,
    target,
    iterable,
    body: body(phrase, line, block, inLoop(phrase)),
  };
};

/** Splits `value as target`. The grammar hangs the `as` on the rightmost operand of `value`. */
function splitAlias(shape: Shape): [value: Shape, target?: Shape] {
  if (shape.type === "as_pattern") return [shape.children[0]!, shape.children[1]!.children[0] ?? shape.children[1]!];
  const right = shape.children.at(-1);
  const [value, target] = right?.last === shape.last ? splitAlias(right) : [];
  if (!value || !target) return [shape];
  return [{ ...shape, last: value.last, children: [...shape.children.slice(0, -1), value] }, target];
}

const withBlock: Lowering = (phrase, line) => {
  const [clause, block] = parseMaybeAsync(phrase) as [Shape, Shape];
  if (phrase.word(clause.last) === ",") throw phrase.fault("Without parentheses, `with` may not end in `,`.", clause);
  let shapes = clause.children.map((item) => item.children[0]!);
  // The grammar may read `with (a as b, c):` as one parenthesized value.
  const [only] = shapes;
  if (shapes.length === 1 && /^(?:tuple|parenthesized_expression)$/.test(only!.type)) {
    if (only!.children.some((item) => splitAlias(item)[1])) shapes = only!.children;
  }
  const items: With["items"] = shapes.map(splitAlias).map(([manager, target]) => ({
    manager: (phrase.word(clause.first) === "(" ? lowerItem : lowerExpression)(phrase, manager),
    target: target && checkTarget(lowerExpression(phrase, target), phrase.place.scope),
  }));
  return { kind: "with", start: line.start, end: line.blockEnd, items, body: body(phrase, line, block) };
};

const except: Lowering = (phrase, line) => {
  const isGroup = isSymbol(phrase.tokens[1], "*");
  if (isGroup) phrase.tokens.splice(1, 1);
  const { children } = parseClause(phrase, AFTER_TRY);
  const types = children.slice(0, -1);
  const hasSeparateAlias = types.length === 2 && phrase.word(types[1]!.first - 1) === "as";
  const [type, alias] = hasSeparateAlias ? types : types.length === 1 ? splitAlias(types[0]!) : [];
  const handler: Handler = {
    type: types.length > 0 ? lowerCommaSeparated(phrase, type ? [type] : types) : undefined,
    target: alias && phrase.binding(alias),
    isGroup,
    body: body(phrase, line, lastOf(children)),
  };
  return { kind: "except", start: line.start, end: line.blockEnd, handler };
};

const match: Lowering = (phrase, line) => {
  const subjects = phrase.parse(BEFORE_CASE)[0]!.children.slice(0, -1);
  const items = subjects.map((subject) => lowerItem(phrase, subject));
  const isTuple = items.length > 1 || phrase.word(phrase.tokens.length - 2) === ",";
  const subject: Expression = isTuple ? { kind: "tuple", start: line.start, end: line.end, items } : items[0]!;
  return { kind: "match", start: line.start, end: line.blockEnd, subject, cases: [] };
};

const matchCase: Lowering = (phrase, line) => {
  const { children } = lastOf(parseClause(phrase, INSIDE_MATCH).children);
  const guard = children.find(({ type }) => type === "if_clause");
  const pattern = phrase.tokens.slice(0, lastOf(children.filter(({ type }) => type === "case_pattern")).last + 1);
  const captures: Name[] = [];
  pattern.forEach(({ kind, text }, index) => {
    const isReference = phrase.word(index - 1) === "." || [".", "(", "="].includes(phrase.word(index + 1)!);
    if (kind !== "name" || text === "_" || isReference) return;
    captures.push(phrase.binding({ type: "identifier", first: index, last: index, children: [] }));
  });
  const found: Case = {
    captures,
    guard: guard && lowerNamed(phrase, guard.children[0]!),
    body: body(phrase, line, lastOf(children)),
  };
  return { kind: "case", start: line.start, end: line.blockEnd, case: found };
};

/**
 * Takes `[T: int = int]` out of the tokens from `index` on, as the grammar lacks the defaults.
 * Type parameters are written like a function's, so they are checked as such.
 */
export function takeTypeParameters(phrase: Phrase, index: number, line?: Line): void {
  const { tokens } = phrase;
  if (!isSymbol(tokens[index], "[")) return;
  let end = index + 1;
  for (let depth = 1; depth > 0; end++) depth += isSymbol(tokens[end], "[") ? 1 : isSymbol(tokens[end], "]") ? -1 : 0;
  const [opener, ...rest] = tokens.splice(index, end - index);
  const closer = rest.pop()!;
  if (rest.length === 0) throw new SyntaxFault("A list of type parameters may not be empty.", opener!);
  const unstarred = rest.filter((each, at) => !/^\*+$/.test(each.text) || !/^[,=]$/.test(rest[at - 1]?.text ?? ","));
  const list = [token("symbol", "(", opener!.start, opener!.end), ...unstarred, { ...closer, text: ")" }];
  new Phrase(phrase.place, list).parse(AS_PARAMETERS);
  if (!line) return;
  const visible = (phrase.place.module.typeParameters ??= new Map<string, Span[]>());
  for (const [at, { text }] of list.entries()) {
    if (at !== 1 && list[at - 1]?.text !== ",") continue;
    if (!visible.has(text)) visible.set(text, []);
    visible.get(text)!.push(spanOf(line.start, line.blockEnd));
  }
}

const functionDefinition: Lowering = (phrase, line) => {
  const isAsync = phrase.word(0) === "async";
  takeTypeParameters(phrase, isAsync ? 3 : 2, line);
  const { children } = phrase.parse(ALONE)[0]!;
  const { module, scope: outer } = phrase.place;
  const scope = phrase.newScope(isAsync ? "async function" : "function");
  if (!outer.isInFunction) scope.piece = spanOf(line.start, line.blockEnd);
  const annotations = lowerParameters(phrase, children[1]!, scope);
  if (children[2]!.type === "type") annotations.push(lowerExpression(phrase, children[2]!));
  return {
    kind: "function",
    start: line.start,
    end: line.blockEnd,
    target: phrase.binding(children[0]!),
    writtenName: phrase.identifier(children[0]!),
    decorators: [],
    body: body(phrase, line, lastOf(children), placeIn(module, scope)),
    scope,
    parameters: scope.parameters,
    annotations,
  };
};

const classDefinition: Lowering = (phrase, line) => {
  takeTypeParameters(phrase, 2, line);
  const { children } = phrase.parse(ALONE)[0]!;
  const { module } = phrase.place;
  const scope = phrase.newScope("class", phrase.identifier(children[0]!));
  return {
    kind: "class",
    start: line.start,
    end: line.blockEnd,
    target: phrase.binding(children[0]!),
    writtenName: phrase.identifier(children[0]!),
    decorators: [],
    body: body(phrase, line, lastOf(children), placeIn(module, scope)),
    scope,
    arguments: children.length > 2 ? lowerArguments(phrase, children[1]!) : [],
  };
};

const bareClause =
  (kind: "else" | "finally", setting: Setting): Lowering =>
  (phrase, line) => ({
    kind,
    start: line.start,
    end: line.blockEnd,
    body: body(phrase, line, parseClause(phrase, setting).children[0]!),
  });

const LOWERINGS = new Map<string, Lowering>(
  Object.entries<Lowering>({
    if: (phrase, line) => ({
      kind: "if",
      start: line.start,
      end: line.blockEnd,
      branches: [branch(phrase, line, phrase.parse(ALONE)[0]!)],
    }),
    elif: (phrase, line) => ({
      kind: "elif",
      start: line.start,
      end: line.blockEnd,
      branch: branch(phrase, line, parseClause(phrase, AFTER_IF)),
    }),
    else: bareClause("else", AFTER_IF),
    while: (phrase, line) => ({
      kind: "while",
      start: line.start,
      end: line.blockEnd,
      ...branch(phrase, line, phrase.parse(ALONE)[0]!, inLoop(phrase)),
    }),
    for: forLoop,
    try: (phrase, line) => ({
      kind: "try",
      start: line.start,
      end: line.blockEnd,
      body: body(phrase, line, parseClause(phrase, ALONE)),
      handlers: [],
    }),
    except,
    finally: bareClause("finally", AFTER_TRY),
    with: withBlock,
    match,
    case: matchCase,
    def: functionDefinition,
    class: classDefinition,
    "@": (phrase, { start, end }) => {
      const decorator = phrase.parse(BEFORE_DEF)[0]!.children[0]!;
      return { kind: "decorator", start, end, value: lowerNamed(phrase, decorator.children[0]!) };
    },
  }),
);
