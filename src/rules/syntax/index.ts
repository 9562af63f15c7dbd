import type { Rule } from "../rule.ts";
import { encodingError } from "./encoding-error.ts";
import { limitExceeded } from "./limit-exceeded.ts";
import { syntaxError } from "./syntax-error.ts";
import { unsupportedSyntax } from "./unsupported-syntax.ts";

export const SYNTAX_RULES: Rule[] = [encodingError, limitExceeded, syntaxError, unsupportedSyntax];
