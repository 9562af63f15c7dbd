import type { Rule } from "../rule.ts";
import { baseNotImported } from "./base-not-imported.ts";
import { duplicateName } from "./duplicate-name.ts";
import { invalidMetadata } from "./invalid-metadata.ts";
import { invalidName } from "./invalid-name.ts";
import { invalidSchema } from "./invalid-schema.ts";
import { strayComma } from "./stray-comma.ts";

export const LOAD_RULES: Rule[] = [
  duplicateName,
  invalidMetadata,
  invalidName,
  invalidSchema,
  strayComma,
  baseNotImported,
];
