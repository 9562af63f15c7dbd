import type { Rule } from "../rule.ts";
import { baseNotImported } from "./base-not-imported.ts";
import { duplicateName } from "./duplicate-name.ts";
import { importFailure } from "./import-failure.ts";
import { invalidMetadata } from "./invalid-metadata.ts";
import { invalidName } from "./invalid-name.ts";
import { invalidSchema } from "./invalid-schema.ts";
import { notSent } from "./not-sent.ts";
import { packageImport } from "./package-import.ts";
import { placeholder } from "./placeholder.ts";
import { possibleFailure } from "./possible-failure.ts";
import { stillRefused } from "./still-refused.ts";
import { strayComma } from "./stray-comma.ts";
import { unregisteredModule } from "./unregistered-module.ts";

export const LOAD_RULES: Rule[] = [
  importFailure,
  packageImport,
  unregisteredModule,
  possibleFailure,
  notSent,
  placeholder,
  duplicateName,
  invalidMetadata,
  invalidName,
  invalidSchema,
  strayComma,
  baseNotImported,
  stillRefused,
];
