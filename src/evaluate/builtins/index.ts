// Every model of a builtin or of the standard library, by qualified name.
import { ITERABLE_FUNCTIONS } from "./iterables.ts";
import { COPY } from "./library/copy.ts";
import { DATACLASSES } from "./library/dataclasses.ts";
import { ENUM } from "./library/enum.ts";
import { JSON_MODULE } from "./library/json.ts";
import { SMALL_MODULES } from "./library/small.ts";
import { TEXT } from "./library/text.ts";
import { TYPING } from "./library/typing.ts";
import type { Library } from "./model.ts";
import { OBJECT_FUNCTIONS } from "./objects.ts";
import { SCALAR_FUNCTIONS } from "./scalars.ts";

const LIBRARIES: Library[] = [
  { functions: { ...SCALAR_FUNCTIONS, ...ITERABLE_FUNCTIONS, ...OBJECT_FUNCTIONS } },
  COPY,
  DATACLASSES,
  ENUM,
  JSON_MODULE,
  SMALL_MODULES,
  TEXT,
  TYPING,
];

const gather = <T>(part: (library: Library) => Record<string, T> | undefined): ReadonlyMap<string, T> =>
  new Map(LIBRARIES.flatMap((library) => Object.entries(part(library) ?? {})));

export const FUNCTIONS = gather(({ functions }) => functions);
export const CONSTANTS = gather(({ constants }) => constants);
export const BASES = gather(({ bases }) => bases);
export const EXPORTS = gather(({ exports }) => exports);
