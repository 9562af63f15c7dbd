import type { Rule } from "../rule.ts";
import { defaultMismatch } from "./default-mismatch.ts";
import { missingKwargs } from "./missing-kwargs.ts";
import { missingParameters } from "./missing-parameters.ts";
import { missingPerform } from "./missing-perform.ts";
import { missingRequired } from "./missing-required.ts";
import { undeclaredArgument } from "./undeclared-argument.ts";
import { undefinedName } from "./undefined-name.ts";
import { unhandledValue } from "./unhandled-value.ts";
import { unofferedValue } from "./unoffered-value.ts";
import { unreadParameter } from "./unread-parameter.ts";

export const PERFORM_RULES: Rule[] = [
  defaultMismatch,
  missingKwargs,
  missingParameters,
  missingPerform,
  missingRequired,
  undeclaredArgument,
  undefinedName,
  unhandledValue,
  unofferedValue,
  unreadParameter,
];
