// Each tool as a card, with the JSON that the model receives.
import type { Agent, WrittenTool } from "../../agent/report.ts";
import type { ToolOutcome } from "../../service/index.ts";
import type { Details, Result } from "../model/result.ts";
import { descriptionSection } from "./description.ts";
import { button, element, type Child } from "./dom.ts";
import { parameterTable } from "./parameters.ts";
import { Part } from "./part.ts";
import { problem } from "./problems.ts";
import type { Stage } from "./stage.ts";
import { copyButton, fact, jsonBlock, listItems, prose } from "./widgets.ts";

const MANIFEST_TITLES = {
  name: "Package",
  version: "Version",
  author: "Author",
  category: "Category",
  quality_tier: "Tier",
  tags: "Tags",
};
const MOST_CARDS = 100;
const MOST_REFUSALS = 20;

const messageHeader = (title: string, text: string, facts?: Child): HTMLElement =>
  element("header", element("h2", title), element("p.quiet", ...prose(text)), facts);

/** A card that says something in place of a tool. */
export const messageCard = (title: string, text: string): HTMLElement =>
  element("article.card", messageHeader(title, text));

export function toolCards(stage: Stage, { report }: Result, { outcomes, description }: Details): Child[] {
  const manifest = new Part(stage, report.manifest, ["manifest"]);
  const about = description && descriptionSection(stage, description);
  if (outcomes.length === 0) {
    const advice =
      "A tool is an agent, which is a class that derives from BasicAgent or has a perform method, " +
      "or a dict that gives a name and a schema of parameters.";
    return [element("article.card", messageHeader("No tool here", advice, manifestFacts(manifest)), about)];
  }
  const cards = outcomes.slice(0, MOST_CARDS).map((outcome, index) => {
    const subject = outcome.agent
      ? agentSubject(stage, outcome.agent, index)
      : writtenSubject(stage, outcome.written, index - report.agents.length);
    return element(
      "article.card",
      header(subject, outcome.agent && manifestFacts(manifest)),
      element("section", element("h3", "Parameters"), parameterTable(subject.parameters)),
      index === 0 && about,
      toolSection(stage, outcome),
    );
  });
  return [...cards, outcomes.length > MOST_CARDS && element("p.quiet", `And ${outcomes.length - MOST_CARDS} more.`)];
}

/** What a card shows of an agent, or of a definition that is written as data. */
interface Subject {
  /** Says where it stands, and leads there. */
  place: HTMLElement;
  name: Part;
  description: Part;
  parameters: Part;
}

function agentSubject(stage: Stage, agent: Agent, index: number): Subject {
  const part = (key: "name" | "metadata" | "tool"): Part => new Part(stage, agent[key] ?? null, ["agents", index, key]);
  // What an agent's own `to_tool` gives is sent in place of its metadata.
  const sent = agent.tool ? part("tool").get("function") : part("metadata");
  return {
    place: button("value.class", () => stage.reveal(agent), `class ${agent.className}`),
    name: agent.tool ? sent.get("name") : part("name"),
    description: sent.get("description"),
    parameters: sent.get("parameters"),
  };
}

function writtenSubject(stage: Stage, written: WrittenTool, index: number): Subject {
  const part = (key: Exclude<keyof Subject, "place">): Part => new Part(stage, written[key], ["tools", index, key]);
  return {
    place: button("value.class", () => stage.reveal(written), `line ${written.range.start.line + 1}`),
    name: part("name"),
    description: part("description"),
    parameters: part("parameters"),
  };
}

const header = ({ place, name, description }: Subject, facts: Child): HTMLElement =>
  element(
    "header",
    element("div.heading", element("h2", name.show("title") ?? "No name"), place),
    element("p.description", description.show("text") ?? element("span.quiet", "No description.")),
    facts,
  );

function manifestFacts(manifest: Part): Child {
  if (manifest.isUnknown) return element("dl.facts", fact("Manifest", [manifest.show("text")]));
  const facts = Object.entries(MANIFEST_TITLES).flatMap(([key, title]) => {
    const values = manifest.get(key).items.map((item) => item.show(key === "tags" ? "tag" : "text"));
    return values.length > 0 ? [fact(title, values)] : [];
  });
  return facts.length > 0 && element("dl.facts", ...facts);
}

function toolSection(stage: Stage, { tool, refusals, provider }: ToolOutcome): HTMLElement {
  if (!tool) {
    const reasons = listItems(refusals, MOST_REFUSALS, (refusal) => problem(refusal, stage));
    const title = element("h3", `No tool for ${provider}`);
    return element("section.tool.refused", title, element("ul.problem-list", ...reasons));
  }
  const json = JSON.stringify(tool, null, 2);
  const heading = element("div.heading", element("h3", `Tool for ${provider}`), copyButton(json));
  return element("section.tool", heading, jsonBlock(json));
}
