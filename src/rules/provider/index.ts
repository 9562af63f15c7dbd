import type { Rule } from "../rule.ts";
import { arrayWithoutItems } from "./array-without-items.ts";
import { emptyEnumString } from "./empty-enum-string.ts";
import { invalidKeyword } from "./invalid-keyword.ts";
import { longDescription } from "./long-description.ts";
import { refusedName } from "./refused-name.ts";
import { refusedPropertyName } from "./refused-property-name.ts";
import { refusedRoot } from "./refused-root.ts";
import { tooManyTools } from "./too-many-tools.ts";
import { unknownRequired } from "./unknown-required.ts";
import { unknownType } from "./unknown-type.ts";

export const PROVIDER_RULES: Rule[] = [
  arrayWithoutItems,
  emptyEnumString,
  invalidKeyword,
  longDescription,
  refusedName,
  refusedPropertyName,
  refusedRoot,
  tooManyTools,
  unknownRequired,
  unknownType,
];
