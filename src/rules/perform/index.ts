import type { Rule } from "../rule.ts";
import { missingKwargs } from "./missing-kwargs.ts";
import { missingParameters } from "./missing-parameters.ts";
import { missingPerform } from "./missing-perform.ts";
import { undeclaredArgument } from "./undeclared-argument.ts";

export const PERFORM_RULES: Rule[] = [missingKwargs, missingParameters, missingPerform, undeclaredArgument];
