import { isPublic } from "../../agent/discover.ts";
import { BLOCK_NAMES } from "../../agent/report.ts";
import { declarationsOf } from "../../syntax/declarations.ts";
import type { Line } from "../../syntax/scan/line.ts";
import type { Context, Rule } from "../rule.ts";

function checkBlocks({ file, report }: Context): void {
  const { module } = file;
  for (const name of ["__manifest__", ...BLOCK_NAMES] as const) {
    const isMissing =
      !file.blocks[name] && module.classAndDunderLines.some(({ start }) => module.text.startsWith(name, start));
    const [declaration] = isMissing ? declarationsOf(module, name) : [];
    if (!declaration) continue;
    const message = `Importing the file does not set \`${name}\`. Assign it at module level, outside any function or condition.`;
    report({ message, at: declaration.target });
  }
}

function checkMetadata({ file, report }: Context): void {
  const { module, agents, classes } = file;
  const understood = new Set<number>();
  for (const { lineage } of agents)
    for (const { start, file: source } of lineage) if (source === module.file) understood.add(start);
  for (const each of classes) if (each.isAtModuleLevel && !each.hasForeignBase) understood.add(each.node.start);
  const isClass = ({ start }: Line): boolean => module.text.startsWith("class ", start);
  const isOverlooked = (owner: Line | undefined): boolean => {
    if (!owner || understood.has(owner.start)) return false;
    const [, name = "", bases = ""] = /^class +(\w+)(.*)/s.exec(module.text.slice(owner.start, owner.end)) ?? [];
    const hasPerform = owner.block.some(({ start }) => module.text.startsWith("def perform", start));
    return isPublic(name) && (hasPerform || bases.includes("Agent"));
  };
  if (!module.classAndDunderLines.filter(isClass).some(isOverlooked)) return;
  for (const { target } of declarationsOf(module, "metadata", (enclosing) =>
    isOverlooked(enclosing.findLast(isClass)),
  )) {
    const message =
      "This class looks like an agent, but was not read as one. Define it at module level, with `BasicAgent` or a `perform` of its own.";
    report({ message, at: target });
  }
}

export const unreadDeclaration: Rule = {
  code: "unread-declaration",
  severity: "warning",
  summary: "A block, some metadata or an agent is written in the file, but is not in the report.",
  details: `The assignment does not run on import, or belongs to a class that cannot be shown to be an agent: one
inside a function, or one whose base comes from outside the project. An agent that a call such as \`type(...)\` makes
is not read either.`,
  example: { source: 'if __name__ == "__main__":\n    __manifest__ = {"name": "@acme/tides"}\n' },
  needsValidSyntax: true,
  check(context) {
    checkBlocks(context);
    checkMetadata(context);
    for (const at of context.file.unreadAgents) {
      const message = "Code that is not followed may leave an agent here. Define each agent with a `class` statement.";
      context.report({ message, at });
    }
  },
};
