import { BLOCK_NAMES } from "../../agent/report.ts";
import { declarationsOf, expressionAt } from "../../syntax/declarations.ts";
import { partsOf } from "../../tool/json-node.ts";
import { manifestWith } from "../examples.ts";
import type { Context, Rule } from "../rule.ts";
import { nonLiterals } from "./literals.ts";

function checkBlock({ file: { module, blocks }, report }: Context, name: keyof typeof blocks): void {
  const block = blocks[name];
  const [first] = block ? declarationsOf(module, name) : [];
  if (!block) return;
  if (!first)
    return report({ message: `The registry sees only a plain \`${name} = {...}\` in this file.`, at: block.at });
  if (first.isAnnotated)
    report({ message: `The registry overlooks an annotated \`${name}\`. Remove the annotation.`, at: first.target });
  // `computed-value` reports those of the manifest.
  for (const at of name === "__manifest__" ? [] : nonLiterals(expressionAt(module, first.value)))
    report({ message: `The registry reads \`${name}\` only if it is a pure literal. Write the value out.`, at });
  const later = partsOf(block).find(({ at }) => at.file === module.file && at.start >= first.value.end);
  if (!later) return;
  report({
    message: `The registry does not see this change to \`${name}\`. Write it in the first assignment.`,
    at: later.at,
    related: [{ message: "The registry reads only this.", at: first.target }],
  });
}

export const unreadableManifest: Rule = {
  code: "unreadable-manifest",
  severity: "warning",
  summary: "The registry would not see the manifest, or another block, that the file ends up with.",
  details: `The registry runs nothing. It takes the first plain \`__manifest__ = ...\`, so it misses an annotated
assignment and every later change. With \`--registry\` the same goes for \`__card__\`, \`__swarm__\` and \`__source__\`,
which must be pure literals too.`,
  example: { source: `${manifestWith()}__manifest__["version"] = "1.1.0"\n` },
  needsValidSyntax: true,
  check(context) {
    checkBlock(context, "__manifest__");
    if (context.options.registry) for (const name of BLOCK_NAMES) checkBlock(context, name);
  },
};
