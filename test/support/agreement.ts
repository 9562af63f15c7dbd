// The first promise, as a comparison between a report and what CPython computed.

const isObject = (value) => typeof value === "object" && value !== null;

/** `unknowns` are the paths at which `ours` claims nothing. */
function agrees(ours, theirs, unknowns) {
  if (unknowns.some((path) => path.length === 0)) return true;
  if (!isObject(ours) || !isObject(theirs)) return ours === theirs;
  if (Array.isArray(ours) !== Array.isArray(theirs) || String(Object.keys(ours)) !== String(Object.keys(theirs))) {
    return areSameButForUncertainKeys(ours, theirs, unknowns);
  }
  return Object.keys(ours).every((key) => agrees(ours[key], theirs[key], below(unknowns, key)));
}

const below = (unknowns, key) => unknowns.filter(([step]) => String(step) === key).map((path) => path.slice(1));

/** A key that is set on some runs only is unresolved. */
function areSameButForUncertainKeys(ours, theirs, unknowns) {
  if (Array.isArray(ours) || Array.isArray(theirs)) return false;
  const present = Object.entries(ours).filter(
    ([key]) => key in theirs || !below(unknowns, key).some((path) => path.length === 0),
  );
  return present.length < Object.keys(ours).length && agrees(Object.fromEntries(present), theirs, unknowns);
}

/** A list of one sentence if the reading says something other than the truth, and otherwise an empty one. */
export function disagreementOf(what, reading, truth) {
  const ours = reading?.complete ? reading.value : reading?.partial;
  const unknowns = reading?.unresolved?.map(({ path }) => path) ?? [];
  if (agrees(ours, truth, unknowns)) return [];
  const key =
    isObject(ours) &&
    isObject(truth) &&
    Object.keys(truth).find((each) => !agrees(ours[each], truth[each], below(unknowns, each)));
  if (!key) return [`${what} is ${JSON.stringify(truth)}, not ${JSON.stringify(ours)}`];
  return [`${what}.${key} is ${JSON.stringify(truth[key])}, not ${JSON.stringify(ours[key])}`];
}

/** These say that a file cannot load, so they are false of one that does. */
export const LOAD_ERRORS = [
  "syntax-error",
  "unsupported-syntax",
  "load-failure",
  "import-failure",
  "unregistered-module",
];

const has = (report, code) => report.diagnostics.some((each) => each.code === code);

const hasError = (report, code) => report.diagnostics.some((each) => each.code === code && each.severity === "error");

/** Whether the report admits that the file may declare more than it lists. */
const admitsUnread = (report) =>
  report.diagnostics.some(({ code, severity }) => code === "unread-declaration" && severity !== "info");

const isNamed = (agent, truth) => agent.className.normalize("NFKC") === truth.className;

/** The agents of the report whose class this run did not make. */
const unmatched = (report, run) => report.agents.filter((agent) => !run.agents.some((truth) => isNamed(agent, truth)));

function agentDisagreements(report, run, truth) {
  // A factory makes several agents from one class statement.
  const named = report.agents.filter((agent) => isNamed(agent, truth));
  if (named.length === 0 && admitsUnread(report)) return [];
  // Where a variable is one of two classes, the report names only one of them.
  const candidates = (named.length > 0 ? named : unmatched(report, run)).map((agent) =>
    ["name", "metadata"].flatMap((key) => disagreementOf(key, agent[key], truth[key])),
  );
  return candidates.find((each) => each.length === 0) ?? candidates[0] ?? [`missing agent ${truth.className}`];
}

function inventedAgents(report, run) {
  if (has(report, "conditional-agent") || report.agents.length <= run.agents.length) return [];
  return unmatched(report, run)
    .filter(({ name, metadata }) => name?.complete && metadata?.complete)
    .map(({ className }) => `invented agent ${className}`);
}

function runDisagreements(report, run) {
  // The host does fail to load a file that needs to be imported.
  if (run.raises || (run.needsImport && LOAD_ERRORS.some((code) => hasError(report, code)))) return [];
  const refusals = [...LOAD_ERRORS, "limit-exceeded"].filter((code) => hasError(report, code));
  const isManifestUnread = !report.manifest && admitsUnread(report);
  return [
    ...refusals.map((code) => `false ${code}`),
    ...(isManifestUnread ? [] : disagreementOf("__manifest__", report.manifest, run.__manifest__)),
    ...run.agents.flatMap((truth) => agentDisagreements(report, run, truth)),
    ...inventedAgents(report, run),
  ];
}

/** Where the report says something other than CPython did. `runs` has one result for each environment. */
export const disagreements = (report, runs) => [...new Set(runs.flatMap((run) => runDisagreements(report, run)))];

/** What must not depend on how lazily the file was parsed. */
export const valuesOf = ({ manifest, blocks, agents }) => ({
  manifest,
  blocks,
  agents: agents.map(({ name, metadata }) => ({ name, metadata })),
});
