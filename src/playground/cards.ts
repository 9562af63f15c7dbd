// Each agent as a card, with the tool that the model receives.
import { toolsOf, type ToolOutcome } from "../service/index.ts";
import { button, element, jsonBlock, type Child } from "./dom.ts";
import { parameterTable } from "./parameters.ts";
import { Part, type Stage } from "./part.ts";
import { problemButton } from "./problems.ts";

const FACTS = {
  name: "Package",
  version: "Version",
  author: "Author",
  category: "Category",
  quality_tier: "Tier",
  tags: "Tags",
};
const MOST_CARDS = 50;
const MOST_REFUSALS = 20;
const CONFIRMATION_MS = 1500;

export function cards(stage: Stage): HTMLElement[] {
  const outcomes = toolsOf(stage.inspection);
  const manifest = new Part(stage, stage.inspection.report.manifest, ["manifest"]);
  if (outcomes.length === 0) {
    const advice = element(
      "p.quiet",
      "An agent is a public class that derives from BasicAgent or has a perform method.",
    );
    return [element("article.card", element("header", element("h2", "No agent here"), advice, facts(manifest)))];
  }
  const shown = outcomes.slice(0, MOST_CARDS).map((outcome, index) => card(stage, outcome, index, manifest));
  return outcomes.length > MOST_CARDS
    ? [...shown, element("p.quiet", `And ${outcomes.length - MOST_CARDS} more agents.`)]
    : shown;
}

function card(stage: Stage, outcome: ToolOutcome, index: number, manifest: Part): HTMLElement {
  const { agent } = outcome;
  const name = new Part(stage, agent.name, ["agents", index, "name"]);
  const metadata = new Part(stage, agent.metadata, ["agents", index, "metadata"]);
  const className = button("value.class", () => stage.editor.select(agent.range), `class ${agent.className}`);
  return element(
    "article.card",
    element(
      "header",
      element("div.heading", element("h2", name.show("title") ?? "No name"), className),
      element("p.description", metadata.get("description").show("text") ?? element("span.quiet", "No description.")),
      facts(manifest),
    ),
    element("section", element("h3", "Parameters"), parameterTable(metadata.get("parameters"))),
    toolSection(stage, outcome),
  );
}

function facts(manifest: Part): Child {
  const fact = (title: string, values: Child[]): HTMLElement =>
    element("div", element("dt", title), element("dd", ...values));
  if (manifest.isUnknown) return element("dl.facts", fact("Manifest", [manifest.show("text")]));
  const present = Object.entries(FACTS).filter(([key]) => manifest.get(key).items.length > 0);
  return (
    present.length > 0 &&
    element(
      "dl.facts",
      ...present.map(([key, title]) =>
        fact(
          title,
          manifest.get(key).items.map((item) => item.show(key === "tags" ? "literal" : "text")),
        ),
      ),
    )
  );
}

function toolSection({ inspection, editor }: Stage, { tool, refusals }: ToolOutcome): HTMLElement {
  const { provider } = inspection.options;
  if (!tool) {
    const reasons = refusals.slice(0, MOST_REFUSALS).map((refusal) => element("li", problemButton(refusal, editor)));
    return element("section.tool.refused", element("h3", `No tool for ${provider}`), element("ul", ...reasons));
  }
  const json = JSON.stringify(tool, null, 2);
  const say = (text: string): void => {
    copy.textContent = text;
    setTimeout(() => (copy.textContent = "Copy"), CONFIRMATION_MS);
  };
  const copy = button(
    "copy",
    () =>
      void navigator.clipboard.writeText(json).then(
        () => say("Copied"),
        () => say("The browser refused"),
      ),
    "Copy",
  );
  copy.ariaLive = "polite";
  return element("section.tool", element("div.heading", element("h3", `Tool for ${provider}`), copy), jsonBlock(json));
}
