import type { Note, Repair } from "../../text/diagnostic.ts";
import { offsets, type Offsets } from "../../text/span.ts";

export interface Advice {
  related?: Note<Offsets>[];
  fix?: Repair;
}

/** Something for which CPython refuses to compile the file. */
export class PythonSyntaxError extends Error {
  readonly at: Offsets;

  constructor(
    message: string,
    at: Offsets,
    readonly advice: Advice = {},
  ) {
    super(message);
    this.at = offsets(at.start, at.end);
  }
}

/** The file is past one of the stated limits, so reading it stops. */
export class LimitExceeded extends Error {
  constructor(
    message: string,
    readonly at: Offsets,
    /** Set if the file does not compile either. */
    readonly syntaxError?: PythonSyntaxError,
  ) {
    super(message);
  }
}

export function nestedTooDeeply(what: string, most: number, at: Offsets): LimitExceeded {
  const cause = new PythonSyntaxError(`Python allows at most ${most} nested ${what}.`, at);
  return new LimitExceeded(`The file was not read, because it nests more than ${most} ${what}.`, at, cause);
}

export const tooMany = (what: string, most: number, at: Offsets, cause?: PythonSyntaxError): LimitExceeded =>
  new LimitExceeded(`The file was not read, because it has more than ${most.toLocaleString("en")} ${what}.`, at, cause);

/** Lets a `catch` handle syntax errors alone. */
export function asSyntaxError(error: unknown): PythonSyntaxError {
  if (error instanceof PythonSyntaxError) return error;
  throw error;
}
