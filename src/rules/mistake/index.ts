import type { Rule } from "../rule.ts";
import { invalidEnum } from "./invalid-enum.ts";
import { invisibleText } from "./invisible-text.ts";
import { missingComma } from "./missing-comma.ts";
import { missingDescription } from "./missing-description.ts";
import { repeatedKey } from "./repeated-key.ts";
import { setForList } from "./set-for-list.ts";

export const MISTAKE_RULES: Rule[] = [
  invalidEnum,
  invisibleText,
  missingComma,
  missingDescription,
  repeatedKey,
  setForList,
];
