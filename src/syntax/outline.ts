// One linear pass that splits a file into logical lines and nests them by indentation.
// It knows strings, comments, brackets and continuation lines, and no grammar.
import { spanOf, type Span } from "../text/span.ts";
import { MOST_FAULTS, MOST_LINES } from "./allowance.ts";
import { MOST_BRACKETS, recoverLine, unbalanced } from "./brackets.ts";
import {
  afterContinuation,
  BACKSLASH,
  CARRIAGE_RETURN,
  closerOf,
  COLON,
  endOfLine,
  FORM_FEED,
  HASH,
  isBlank,
  isOpener,
  isQuote,
  LINE_FEED,
  SPACE,
  TAB,
} from "./characters.ts";
import { asFault, nestedTooDeeply, SyntaxFault, tooMany } from "./fault.ts";
import { endOfString } from "./strings.ts";

/** A logical line, without its indentation and its last comment. */
export interface Line extends Span {
  /** The lines indented below this one. */
  block: Line[] | undefined;
  /** Set if its strings or brackets do not close. */
  fault: SyntaxFault | undefined;
}

export interface Outline {
  lines: Line[];
  /** The lines, at any depth, that start with `class ` or `__`. */
  landmarks: Line[];
  faults: SyntaxFault[];
}

/** Python measures indentation twice, with tabs as 8 columns and as 1, and wants both to agree. */
interface Level {
  wide: number;
  narrow: number;
  lines: Line[];
}

const MOST_INDENTS = 99;

const SIGNIFICANT = new Uint8Array(128);
for (const character of "\n#\\'\"()[]{}") SIGNIFICANT[character.charCodeAt(0)] = 1;

/** `text` must hold no lone CR. */
export const outline = (text: string): Outline => new Outliner(text).run();

export function endOfBlock(line: Line): number {
  const last = line.block?.at(-1);
  return last ? endOfBlock(last) : line.end;
}

class Outliner {
  private at: number;
  private wide = 0;
  private narrow = 0;
  private previous: Line | undefined;
  private readonly levels: Level[] = [{ wide: 0, narrow: 0, lines: [] }];
  private readonly openers: number[] = [];
  private readonly landmarks: Line[] = [];
  private readonly faults: SyntaxFault[] = [];
  /** After one unclosed bracket, indentation ends lines: else each might be scanned to the end. */
  private trustsBrackets = true;

  constructor(private readonly text: string) {
    this.at = text.startsWith("\uFEFF") ? 1 : 0;
  }

  run(): Outline {
    // With that many faults the file is refused, so the rest need not be read.
    for (let count = 1; this.faults.length <= MOST_FAULTS && this.skipToCode(); count++) {
      if (count > MOST_LINES) throw tooMany("lines of code", MOST_LINES, spanOf(this.at, this.at + 1));
      this.place(this.readLine());
    }
    if (this.expectsBlock()) this.reportMissingBlock(this.previous!);
    return { lines: this.levels[0]!.lines, landmarks: this.landmarks, faults: this.faults };
  }

  /** Passes blank lines and comments, and measures the indentation of what follows. */
  private skipToCode(): boolean {
    const { text } = this;
    let wide = 0;
    let narrow = 0;
    let beforeContinuation = 0;
    for (let { at } = this; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB) {
        wide += code === SPACE ? 1 : 8 - (wide % 8);
        narrow++;
      } else if (code === LINE_FEED || code === FORM_FEED) wide = narrow = beforeContinuation = 0;
      else if (code === HASH) at = endOfLine(text, at) - 1;
      else if (code === BACKSLASH && this.continuesAt(at)) {
        beforeContinuation ||= wide;
        at = afterContinuation(text, at) - 1;
      } else if (code !== CARRIAGE_RETURN) {
        this.at = at;
        this.wide = beforeContinuation || wide;
        this.narrow = beforeContinuation || narrow;
        return true;
      }
    }
    return false;
  }

  private continuesAt(backslashAt: number): boolean {
    const next = afterContinuation(this.text, backslashAt);
    return next >= 0 && next < this.text.length;
  }

  private readLine(): Line {
    const { text, at: start } = this;
    const recovered = this.trustsBrackets ? undefined : recoverLine(text, start);
    try {
      return this.lineUpTo(start, this.scanLine(recovered?.end ?? text.length), undefined);
    } catch (error) {
      const fault = asFault(error);
      const { end, suspect } = recovered ?? recoverLine(text, start);
      if (suspect && suspect.at.start !== fault.at.start && fault.at.end === fault.at.start + 1) {
        fault.advice.related = [suspect];
      }
      this.faults.push(fault);
      this.trustsBrackets = false;
      return this.lineUpTo(start, end, fault);
    }
  }

  private lineUpTo(start: number, stop: number, fault: SyntaxFault | undefined): Line {
    let end = stop;
    while (end > start + 1 && isBlank(this.text.charCodeAt(end - 1))) end--;
    this.at = stop;
    return { start, end, block: undefined, fault };
  }

  /** The offset of the line break or comment that ends the logical line. This is the hot loop. */
  private scanLine(limit: number): number {
    const { text, openers } = this;
    let { at } = this;
    let depth = 0;
    while (at < limit) {
      const code = text.charCodeAt(at);
      if (code > 127 || SIGNIFICANT[code] === 0) at++;
      else if (isQuote(code)) at = endOfString(text, at);
      else if (code === LINE_FEED || code === HASH) {
        if (depth === 0) return at;
        at = code === HASH ? endOfLine(text, at) : at + 1;
      } else if (isOpener(code)) {
        if (depth === MOST_BRACKETS) throw nestedTooDeeply("brackets", MOST_BRACKETS, spanOf(at, at + 1));
        openers[depth++] = at++;
      } else if (code === BACKSLASH) {
        if (!this.continuesAt(at)) throw strayBackslash(at);
        at = afterContinuation(text, at);
      } else if (depth > 0 && code === closerOf(text.charCodeAt(openers[depth - 1]!))) {
        depth--;
        at++;
      } else throw unbalanced(text, openers[depth - 1], at);
    }
    if (depth > 0) throw unbalanced(text, openers[depth - 1], undefined);
    return at;
  }

  private place(line: Line): void {
    const { levels, wide, narrow, previous } = this;
    let level = levels[levels.length - 1]!;
    if (wide > level.wide) {
      if (!this.expectsBlock()) this.report("This line is indented, but nothing above it opens a block.", line);
      else if (narrow <= level.narrow) this.report(MIXED_TABS, line);
      if (levels.length > MOST_INDENTS) throw nestedTooDeeply("indented blocks", MOST_INDENTS, line);
      level = { wide, narrow, lines: previous ? (previous.block = []) : level.lines };
      levels.push(level);
    } else {
      if (this.expectsBlock()) this.reportMissingBlock(line);
      while (levels.length > 1 && wide <= levels[levels.length - 2]!.wide) levels.pop();
      level = levels[levels.length - 1]!;
      if (wide !== level.wide) this.report("This line's indentation matches no block above it.", line);
      else if (narrow !== level.narrow) this.report(MIXED_TABS, line);
    }
    level.lines.push(line);
    this.previous = line;
    const first = this.text[line.start];
    if ((first === "c" || first === "_") && this.text.startsWith(first === "c" ? "class " : "__", line.start))
      this.landmarks.push(line);
  }

  private expectsBlock(): boolean {
    return this.previous !== undefined && this.text.charCodeAt(this.previous.end - 1) === COLON;
  }

  private reportMissingBlock(line: Line): void {
    const message = "An indented block must follow a line that ends in `:`. Indent its body, or write `pass`.";
    // The colon stands for the header, so that a fault within the header comes first.
    this.report(message, line === this.previous ? spanOf(line.end - 1, line.end) : line);
  }

  private report(message: string, { start, end }: Span): void {
    if (this.faults.length > 0) return;
    this.faults.push(new SyntaxFault(message, spanOf(start, Math.min(end, endOfLine(this.text, start)))));
  }
}

const MIXED_TABS = "This line mixes tabs and spaces differently from the lines above it. Use one or the other.";

const strayBackslash = (at: number): SyntaxFault =>
  new SyntaxFault(
    "Outside a string, a backslash must be the last thing on its line, and another line must follow.",
    spanOf(at, at + 1),
  );
