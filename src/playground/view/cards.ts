// Each tool as a card, with the JSON that the model receives.
import type { ToolOutcome } from "../../service/index.ts";
import type { Provider } from "../../tool/providers.ts";
import type { Details, Result } from "../model/result.ts";
import { button, element, type Child } from "./dom.ts";
import { parameterTable } from "./parameters.ts";
import { Part } from "./part.ts";
import { problem } from "./problems.ts";
import type { Stage } from "./stage.ts";
import { copyButton, jsonBlock, listItems } from "./widgets.ts";

const MANIFEST_TITLES = {
  name: "Package",
  version: "Version",
  author: "Author",
  category: "Category",
  quality_tier: "Tier",
  tags: "Tags",
};
const MOST_CARDS = 50;
const MOST_REFUSALS = 20;

/** A card that says something in place of a tool. */
export const messageCard = (title: string, text: string, ...more: Child[]): HTMLElement =>
  element("article.card", element("header", element("h2", title), element("p.quiet", text), ...more));

export function toolCards(stage: Stage, { report }: Result, { outcomes }: Details, provider: Provider): Child[] {
  const manifest = new Part(stage, report.manifest, ["manifest"]);
  if (outcomes.length === 0) {
    const advice =
      "A tool is an agent, which is a class that derives from BasicAgent or has a perform method, " +
      "or a dict that gives a name and a schema of parameters.";
    return [messageCard("No tool here", advice, manifestFacts(manifest))];
  }
  const cards = outcomes.slice(0, MOST_CARDS).map((outcome, index) => card(stage, outcome, index, manifest, provider));
  return [...cards, outcomes.length > MOST_CARDS && element("p.quiet", `And ${outcomes.length - MOST_CARDS} more.`)];
}

function card(stage: Stage, outcome: ToolOutcome, index: number, manifest: Part, provider: Provider): HTMLElement {
  const { agent } = outcome;
  const name = new Part(stage, agent.name, ["agents", index, "name"]);
  const metadata = new Part(stage, agent.metadata, ["agents", index, "metadata"]);
  const className = button("value.class", () => stage.reveal({ range: agent.range }), `class ${agent.className}`);
  return element(
    "article.card",
    element(
      "header",
      element("div.heading", element("h2", name.show("title") ?? "No name"), className),
      element("p.description", metadata.get("description").show("text") ?? element("span.quiet", "No description.")),
      manifestFacts(manifest),
    ),
    element("section", element("h3", "Parameters"), parameterTable(metadata.get("parameters"))),
    toolSection(stage, outcome, provider),
  );
}

export const fact = (title: string, values: Child[]): HTMLElement =>
  element("div", element("dt", title), element("dd", ...values));

function manifestFacts(manifest: Part): Child {
  if (manifest.isUnknown) return element("dl.facts", fact("Manifest", [manifest.show("text")]));
  const facts = Object.entries(MANIFEST_TITLES).flatMap(([key, title]) => {
    const values = manifest.get(key).items.map((item) => item.show(key === "tags" ? "tag" : "text"));
    return values.length > 0 ? [fact(title, values)] : [];
  });
  return facts.length > 0 && element("dl.facts", ...facts);
}

function toolSection(stage: Stage, { tool, refusals }: ToolOutcome, provider: Provider): HTMLElement {
  if (!tool) {
    const reasons = listItems(refusals, MOST_REFUSALS, (refusal) => problem(refusal, stage));
    const title = element("h3", `No tool for ${provider}`);
    return element("section.tool.refused", title, element("ul.problem-list", ...reasons));
  }
  const json = JSON.stringify(tool, null, 2);
  const heading = element("div.heading", element("h3", `Tool for ${provider}`), copyButton(json));
  return element("section.tool", heading, jsonBlock(json));
}
