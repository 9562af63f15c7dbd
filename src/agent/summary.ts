// The flat view of a file that the brainstem's page works with.
import type { Diagnostic } from "../text/diagnostic.ts";
import { isJsonObject, type Json } from "../tool/json.ts";
import { noParameters } from "../tool/providers.ts";
import { memberOf } from "../tool/reading.ts";
import type { AgentModel } from "./model.ts";
import type { Report } from "./report.ts";

/** A field is null if it is unknown, or if the file lacks it. `diagnostics` says which. */
export interface AgentSummary {
  source: string;
  filename: string | null;
  className: string | null;
  name: string | null;
  manifest: Json;
  hasManifest: boolean;
  hasBasicAgent: boolean;
  hasPerform: boolean;
  description: string | null;
  parameters: { [key: string]: Json } | null;
  diagnostics: Diagnostic[];
}

const textOrNull = (value: Json | undefined): string | null => (typeof value === "string" ? value : null);

export function summarize(
  source: string,
  filename: string | undefined,
  report: Report,
  first: AgentModel | undefined,
): AgentSummary {
  const {
    manifest,
    agents: [agent],
  } = report;
  const metadata = agent?.metadata ?? null;
  const description = memberOf(metadata, "description");
  const parameters = memberOf(metadata, "parameters");
  const isAbsent = parameters === undefined && first?.metadata?.kind === "dict";
  const refusals = (agent?.refusals ?? []).filter(({ providers }) => !providers).map(({ diagnostic }) => diagnostic);
  return {
    source,
    filename: filename ?? null,
    className: agent?.className ?? null,
    name: agent?.name?.complete ? textOrNull(agent.name.value) : null,
    manifest: manifest?.complete ? manifest.value : null,
    hasManifest: manifest !== null,
    hasBasicAgent: first?.hasBase ?? false,
    hasPerform: first?.perform !== undefined,
    description: textOrNull(
      description === undefined || description === ""
        ? (memberOf(manifest, "description") ?? description)
        : description,
    ),
    parameters: isAbsent ? noParameters() : isJsonObject(parameters) ? parameters : null,
    diagnostics: [...new Set([...report.diagnostics, ...refusals])],
  };
}
