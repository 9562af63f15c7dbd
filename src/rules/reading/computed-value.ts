import { declaredValues, type FileModel } from "../../agent/model.ts";
import { declarationsOf, expressionAt } from "../../syntax/declarations.ts";
import type { Expression } from "../../syntax/tree/ast.ts";
import { SpanSet } from "../../text/span-set.ts";
import { sameSpan, type Span } from "../../text/span.ts";
import { partsOf, syntaxAt } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import { nonLiterals } from "../registry/literals.ts";
import type { Rule } from "../rule.ts";

function nonLiteralsOfManifest({ module, blocks }: FileModel): Expression[] {
  if (!blocks.__manifest__ || module.syntaxError) return [];
  const [declaration] = declarationsOf(module, "__manifest__");
  if (!declaration) return [];
  // Mostly this very expression gave the value, and then it need not be parsed again.
  const { at } = blocks.__manifest__;
  return nonLiterals(
    (sameSpan(at, declaration.value) ? syntaxAt(at) : undefined) ?? expressionAt(module, declaration.value),
  );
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

    const isHere = (span: Span): boolean => span.file === file.module.file;
    const written: Span[] = [];
    const unknown: Span[] = [];
    for (const json of declaredValues(file)) {
      for (const { kind, at, origin } of partsOf(json)) {
        // Literals hold nothing computed, and are most of the parts.
        if (at !== origin || syntaxAt(at)?.kind !== "string") written.push(...[at, origin].filter(isHere));
        if (kind === "unknown" && isHere(at)) unknown.push(at);
      }
    }
    const inBlocks = new SpanSet(written);
    const unresolved = new SpanSet(unknown);
    const refused = new SpanSet(inManifest);
    for (const at of file.module.computed) {
      if (!inBlocks.covers(at) || unresolved.has(at) || refused.has(at)) continue;
      const what = at.kind === "f-string" ? "f-string" : "comprehension";
      if (unresolved.hasWithin(at) || (unresolved.covers(at) && !file.computed.get(at))) {
        const message = `The value of this ${what} is unknown. Write it as a literal or a constant.`;
        report({ code: "unsupported-expression", severity: "warning", message, at });
      } else {
        const message = `This ${what} was evaluated, but a reader that takes only literals will miss its value.`;
        report({ message, at, severity: refused.covers(at) ? "warning" : "info" });
      }
    }
  },
};
