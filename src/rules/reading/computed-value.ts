import { allValues, type FileModel } from "../../agent/model.ts";
import { declarationsOf, expressionAt } from "../../syntax/declarations.ts";
import type { Expression } from "../../syntax/tree/ast.ts";
import { SpanSet } from "../../text/span-set.ts";
import type { Span } from "../../text/span.ts";
import { partsOf, syntaxAt } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import type { Rule } from "../rule.ts";

const LITERALS = new Set<Expression["kind"]>(["string", "constant", "int", "float", "opaque", "broken"]);

const isSignedNumber = (node: Expression): boolean =>
  node.kind === "unary" && /^[-+]$/.test(node.operator) && /^(?:int|float)$/.test(node.operand.kind);

/** The outermost parts of `node` that `ast.literal_eval` refuses. */
function nonLiterals(node: Expression, found: Expression[] = []): Expression[] {
  if (node.kind === "dict") {
    for (const { key, value } of node.pairs) {
      if (key) {
        nonLiterals(key, found);
        nonLiterals(value, found);
      } else found.push(value);
    }
  } else if ("items" in node) for (const item of node.items) nonLiterals(item, found);
  else if (!LITERALS.has(node.kind) && !isSignedNumber(node)) found.push(node);
  return found;
}

function nonLiteralsOfManifest({ module, blocks }: FileModel): Expression[] {
  const evaluated = blocks.__manifest__?.at;
  if (!evaluated || module.syntaxError) return [];
  // Mostly the first assignment gave the value, and then no query is needed.
  const first = module.landmarks.find(({ start }) => module.text.startsWith("__manifest__", start));
  const lead = first ? module.text.slice(first.start, evaluated.start) : "";
  const node = /^__manifest__ *= *$/.test(lead) ? syntaxAt(evaluated) : undefined;
  const [declaration] = node ? [] : declarationsOf(module, "__manifest__");
  const written = declaration ? expressionAt(module, declaration.value) : node;
  return written ? nonLiterals(written) : [];
}

export const computedValue: Rule = {
  code: "computed-value",
  severity: "info",
  summary: "A value is computed, where some readers expect a literal.",
  details: `agentmeta has worked the value out, but tools that only match text cannot. Every f-string and
comprehension in a block is reported. In \`__manifest__\` anything but a literal is a warning in \`extract\` and an
error in \`check\`, because the registry and the hosts read that block with \`ast.literal_eval\`.`,
  example: { source: `DAYS = 7\n${agentWith({ description: 'f"Lists the tides of {DAYS} days."' })}` },
  check({ file, isCheck, report }) {
    const inManifest = nonLiteralsOfManifest(file);
    for (const at of inManifest) {
      const message =
        "`__manifest__` must be a pure literal, since it is read with `ast.literal_eval`. Write the value out.";
      report({ message, at, severity: isCheck ? "error" : "warning" });
    }
    if (file.module.computed.length === 0) return;

    const written: Span[] = [];
    const unknown: Span[] = [];
    for (const json of allValues(file)) {
      for (const { kind, at, origin } of partsOf(json)) {
        // Literals hold nothing computed, and are most of the parts.
        if (at !== origin || syntaxAt(at)?.kind !== "string") written.push(at, origin);
        if (kind === "unknown") unknown.push(at);
      }
    }
    const inBlocks = new SpanSet(written);
    const holes = new SpanSet(unknown);
    const refused = new SpanSet(inManifest);
    for (const at of file.module.computed) {
      if (!inBlocks.covers(at) || holes.has(at) || refused.has(at)) continue;
      const what = at.kind === "f-string" ? "f-string" : "comprehension";
      if (holes.hasWithin(at) || (holes.covers(at) && !file.computed.get(at))) {
        const message = `The value of this ${what} is unknown. Write it as a literal or a constant.`;
        report({ code: "unsupported-expression", severity: "warning", message, at });
      } else {
        const message = `This ${what} was evaluated, but a reader that takes only literals will miss its value.`;
        report({ message, at, severity: refused.covers(at) ? "warning" : "info" });
      }
    }
  },
};
