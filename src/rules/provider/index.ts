import type { Rule } from "../rule.ts";
import { arrayWithoutItems } from "./array-without-items.ts";
import { danglingRef } from "./dangling-ref.ts";
import { emptyEnumString } from "./empty-enum-string.ts";
import { invalidDefinition } from "./invalid-definition.ts";
import { invalidKeyword } from "./invalid-keyword.ts";
import { invalidPattern } from "./invalid-pattern.ts";
import { longDescription } from "./long-description.ts";
import { refusedInStrictMode } from "./refused-in-strict-mode.ts";
import { refusedName } from "./refused-name.ts";
import { refusedPattern } from "./refused-pattern.ts";
import { refusedPropertyName } from "./refused-property-name.ts";
import { refusedRoot } from "./refused-root.ts";
import { tooManyTools } from "./too-many-tools.ts";
import { unknownRequired } from "./unknown-required.ts";
import { unknownType } from "./unknown-type.ts";

export const PROVIDER_RULES: Rule[] = [
  arrayWithoutItems,
  danglingRef,
  emptyEnumString,
  invalidDefinition,
  invalidKeyword,
  invalidPattern,
  longDescription,
  refusedInStrictMode,
  refusedName,
  refusedPattern,
  refusedPropertyName,
  refusedRoot,
  tooManyTools,
  unknownRequired,
  unknownType,
];
