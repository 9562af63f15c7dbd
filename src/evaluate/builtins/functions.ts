import { ITERABLE_FUNCTIONS } from "./iterables.ts";
import { LIBRARY_FUNCTIONS } from "./library.ts";
import { table, type Model } from "./model.ts";
import { OBJECT_FUNCTIONS } from "./objects.ts";
import { SCALAR_FUNCTIONS } from "./scalars.ts";

let models: ReadonlyMap<string, Model> | undefined;

/** The model of the function with this dotted path, if there is one. */
export function modelOf(path: string): Model | undefined {
  // Built at first use, because the models and the evaluator import each other.
  models ??= table({ ...SCALAR_FUNCTIONS, ...ITERABLE_FUNCTIONS, ...OBJECT_FUNCTIONS, ...LIBRARY_FUNCTIONS });
  return models.get(path);
}
