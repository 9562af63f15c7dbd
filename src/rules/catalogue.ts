import { duplicateName } from "./load/duplicate-name.ts";
import { invalidMetadata } from "./load/invalid-metadata.ts";
import { invalidName } from "./load/invalid-name.ts";
import { invalidSchema } from "./load/invalid-schema.ts";
import { strayComma } from "./load/stray-comma.ts";
import { arrayWithoutItems } from "./provider/array-without-items.ts";
import { emptyEnumString } from "./provider/empty-enum-string.ts";
import { invalidKeyword } from "./provider/invalid-keyword.ts";
import { longDescription } from "./provider/long-description.ts";
import { refusedName } from "./provider/refused-name.ts";
import { refusedPropertyName } from "./provider/refused-property-name.ts";
import { refusedRoot } from "./provider/refused-root.ts";
import { tooManyTools } from "./provider/too-many-tools.ts";
import { unknownRequired } from "./provider/unknown-required.ts";
import { unknownType } from "./provider/unknown-type.ts";
import { computedValue } from "./reading/computed-value.ts";
import { conditionalAgent } from "./reading/conditional-agent.ts";
import { encodingError } from "./reading/encoding-error.ts";
import { jsonLiteral } from "./reading/json-literal.ts";
import { limitExceeded } from "./reading/limit-exceeded.ts";
import { loadFailure } from "./reading/load-failure.ts";
import { noAgent } from "./reading/no-agent.ts";
import { syntaxError } from "./reading/syntax-error.ts";
import { unreadDeclaration } from "./reading/unread-declaration.ts";
import { unsupportedExpression } from "./reading/unsupported-expression.ts";
import { byteOrderMark } from "./registry/byte-order-mark.ts";
import { dashInFileName } from "./registry/dash-in-file-name.ts";
import { duplicateManifest } from "./registry/duplicate-manifest.ts";
import { impureStub } from "./registry/impure-stub.ts";
import { invalidManifest } from "./registry/invalid-manifest.ts";
import { invalidSource } from "./registry/invalid-source.ts";
import { invalidSwarm } from "./registry/invalid-swarm.ts";
import { missingManifest } from "./registry/missing-manifest.ts";
import { nameMismatch } from "./registry/name-mismatch.ts";
import { unreadableManifest } from "./registry/unreadable-manifest.ts";
import type { Rule } from "./rule.ts";
import { baseNotImported } from "./slip/base-not-imported.ts";
import { invalidEnum } from "./slip/invalid-enum.ts";
import { missingComma } from "./slip/missing-comma.ts";
import { missingDescription } from "./slip/missing-description.ts";
import { missingKwargs } from "./slip/missing-kwargs.ts";
import { missingParameters } from "./slip/missing-parameters.ts";
import { missingPerform } from "./slip/missing-perform.ts";
import { repeatedKey } from "./slip/repeated-key.ts";
import { setForList } from "./slip/set-for-list.ts";
import { undeclaredArgument } from "./slip/undeclared-argument.ts";

export const RULES: readonly Rule[] = [
  encodingError,
  limitExceeded,
  syntaxError,
  computedValue,
  conditionalAgent,
  jsonLiteral,
  loadFailure,
  noAgent,
  unreadDeclaration,
  unsupportedExpression,
  duplicateName,
  invalidMetadata,
  invalidName,
  invalidSchema,
  strayComma,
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
  baseNotImported,
  invalidEnum,
  missingComma,
  missingDescription,
  missingKwargs,
  missingParameters,
  missingPerform,
  repeatedKey,
  setForList,
  undeclaredArgument,
  byteOrderMark,
  dashInFileName,
  duplicateManifest,
  impureStub,
  invalidManifest,
  invalidSource,
  invalidSwarm,
  missingManifest,
  nameMismatch,
  unreadableManifest,
];

export const ruleFor = (code: string): Rule | undefined => RULES.find((rule) => rule.code === code);
