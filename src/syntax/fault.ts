import type { Note, Repair } from "../text/diagnostic.ts";
import { spanOf, type Span } from "../text/span.ts";

export interface Advice {
  related?: Note[];
  fix?: Repair;
}

/** Something for which CPython refuses to compile the file. */
export class SyntaxFault extends Error {
  readonly at: Span;

  constructor(
    message: string,
    at: Span,
    readonly advice: Advice = {},
  ) {
    super(message);
    this.at = spanOf(at.start, at.end);
  }
}

/** The file is past one of the stated limits, so reading it stops. */
export class LimitExceeded extends Error {
  constructor(
    message: string,
    readonly at: Span,
    /** Set if the file does not compile either. */
    readonly fault?: SyntaxFault,
  ) {
    super(message);
  }
}

export function nestedTooDeeply(what: string, most: number, at: Span): LimitExceeded {
  const fault = new SyntaxFault(`Python allows at most ${most} nested ${what}.`, at);
  return new LimitExceeded(`The file was not read, because it nests more than ${most} ${what}.`, at, fault);
}

export const tooMany = (what: string, most: number, at: Span, fault?: SyntaxFault): LimitExceeded =>
  new LimitExceeded(`The file was not read, because it has more than ${most.toLocaleString("en")} ${what}.`, at, fault);

/** Lets a `catch` handle syntax faults alone. */
export function asFault(error: unknown): SyntaxFault {
  if (error instanceof SyntaxFault) return error;
  throw error;
}
