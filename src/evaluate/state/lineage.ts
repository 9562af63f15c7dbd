// Looking an attribute up in a class and its bases.
import type { Span } from "../../text/span.ts";
import { becauseOf, type Class, type Slot } from "./values.ts";

/** The attribute in the first of `lineage` that has it. */
export function findInClasses(lineage: readonly Class[], name: string, at: Span): Slot | undefined {
  for (const [index, type] of lineage.entries()) {
    const found = type.attributes.read(name, at);
    // A foreign base or metaclass may have replaced even what the class's own body set.
    const cause = type.foreign ?? found?.maybe;
    if (!cause && found) return found;
    if (!cause) continue;
    const candidates = [found, findInClasses(lineage.slice(index + 1), name, at)].flatMap((each) => each?.value ?? []);
    return { value: becauseOf(cause, candidates), at: found?.at ?? at, maybe: cause };
  }
  return undefined;
}

/** Whether the body of the class or of a base set one of these names, whatever happened to it since. */
export const definesAny = ({ lineage }: Class, names: readonly string[]): boolean =>
  lineage.some(({ attributes }) => names.some((name) => attributes.get(name)));

/** Why the class's attributes cannot be trusted, if they cannot. */
export const doubtAbout = ({ foreign, lineage }: Class): Class["foreign"] =>
  foreign ?? lineage.find(({ attributes }) => attributes.exposure.state)?.attributes.exposure.state;
