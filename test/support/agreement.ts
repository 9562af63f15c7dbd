// The promise, as a comparison between a report and what oracle.py saw.

const isObject = (value) => typeof value === "object" && value !== null;

function agrees(ours, theirs, holes) {
  if (holes.some((path) => path.length === 0)) return true;
  if (!isObject(ours) || !isObject(theirs)) return ours === theirs;
  if (Array.isArray(ours) !== Array.isArray(theirs) || String(Object.keys(ours)) !== String(Object.keys(theirs))) {
    return areSameButForUncertainKeys(ours, theirs, holes);
  }
  return Object.keys(ours).every((key) => agrees(ours[key], theirs[key], below(holes, key)));
}

const below = (holes, key) => holes.filter(([step]) => String(step) === key).map((path) => path.slice(1));

/** A key that is set on some runs only is unresolved. */
function areSameButForUncertainKeys(ours, theirs, holes) {
  if (Array.isArray(ours) || Array.isArray(theirs)) return false;
  const present = Object.entries(ours).filter(
    ([key]) => key in theirs || !below(holes, key).some((path) => path.length === 0),
  );
  return present.length < Object.keys(ours).length && agrees(Object.fromEntries(present), theirs, holes);
}

function disagreementOf(what, reading, truth) {
  const ours = reading?.complete ? reading.value : reading?.partial;
  const holes = reading?.unresolved?.map(({ path }) => path) ?? [];
  if (agrees(ours, truth, holes)) return [];
  const key =
    isObject(ours) &&
    isObject(truth) &&
    Object.keys(truth).find((each) => !agrees(ours[each], truth[each], below(holes, each)));
  return [
    `${what} ${key || ""} is ${JSON.stringify(key ? truth[key] : truth)}, not ${JSON.stringify(key ? ours[key] : ours)}`,
  ];
}

/** Where the report says something other than CPython did. `runs` has one result for each environment. */
export function disagreements(report, runs) {
  const has = (code) => report.diagnostics.some((each) => each.code === code);
  return runs
    .filter((run) => !run.raises)
    .flatMap((run) => [
      ...["syntax-error", "load-failure", "limit-exceeded"].filter(has).map((code) => `false ${code}`),
      ...disagreementOf("__manifest__", report.manifest, run.__manifest__),
      ...Object.entries(run.agents).flatMap(([className, truth]) => {
        const agent = report.agents.find((each) => each.className === className);
        return agent
          ? ["name", "metadata"].flatMap((key) => disagreementOf(key, agent[key], truth[key]))
          : [`${className} is missing`];
      }),
    ]);
}

/** What must not depend on how lazily the file was parsed. */
export const valuesOf = ({ manifest, blocks, agents }) => ({
  manifest,
  blocks,
  agents: agents.map(({ name, metadata }) => ({ name, metadata })),
});
