// `agentmeta/service`: what an editor needs, as functions of a file's text. They do no I/O.
export { actionsFor } from "./actions.ts";
export { complete, type Completion, type Completions } from "./completion.ts";
export type { HoverPart } from "./hover-parts.ts";
export { hover, type Hover } from "./hover.ts";
export { createInspector, describeFile, type Inspection, type Inspector } from "./inspect.ts";
export { toMarkdown } from "./markdown.ts";
export { toMonacoLocations, toMonacoMarkers, type MonacoLocation, type MonacoMarker } from "./monaco.ts";
export { duplicatesAmong, type Clash, type Neighbour } from "./neighbours.ts";
export { locationAt, rangeAt } from "./report-path.ts";
export { toolsOf, type ToolOutcome } from "./tools.ts";
export { definitionsAt } from "./definition.ts";
export type { Location } from "./location.ts";
