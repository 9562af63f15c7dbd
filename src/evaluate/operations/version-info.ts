import { isAtLeast, PYTHON_VERSIONS } from "../../syntax/scan/version.ts";
import type { Machine } from "../state/machine.ts";
import { DATA } from "../state/origin.ts";
import { becauseOf, importedName, int, isUnknown, slot, tuple, type Value } from "../state/values.ts";

/** If the value is `sys.version_info`, the tuple that it is on each version that may run the file. */
export function versionTuples({ environment }: Machine, value: Value): Value[] | undefined {
  if (!isUnknown(value) || importedName(value) !== "sys.version_info") return undefined;
  const { pythonVersion, isVersionStated } = environment;
  const versions = isVersionStated ? [pythonVersion] : PYTHON_VERSIONS.filter((each) => isAtLeast(each, pythonVersion));
  const rest = Array.from({ length: 3 }, () => slot(becauseOf(value, [], DATA)));
  return versions.map((version) => {
    const numbers = version.split(".").map((part) => slot(int(Number(part), value.at)));
    return tuple([...numbers, ...rest], value.at);
  });
}
