import type { Finding } from "./diagnostic.ts";
import { spanOf } from "./span.ts";

export const MOST_BYTES = 8 * 1024 * 1024;

export const TOO_LARGE: Finding = {
  code: "limit-exceeded",
  severity: "error",
  message: "The file was not read, because it is larger than 8 MB.",
  at: spanOf(0, 0),
};
