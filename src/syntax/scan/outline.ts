// One linear pass that splits a file into logical lines and nests them by indentation.
// It knows strings, comments, brackets and continuation lines, and no grammar.
import { offsets } from "../../text/span.ts";
import { MOST_BRACKETS, recoverLine, unbalanced, withLikelyBracket } from "./brackets.ts";
import { MOST_SYNTAX_ERRORS, MOST_LINES } from "./budget.ts";
import {
  afterContinuation,
  BACKSLASH,
  CARRIAGE_RETURN,
  closerOf,
  codeAt,
  COLON,
  endOfLine,
  endOfMatch,
  FORM_FEED,
  HASH,
  isBlank,
  isOpener,
  isQuote,
  LINE_FEED,
  SPACE,
  TAB,
} from "./characters.ts";
import { asSyntaxError, nestedTooDeeply, PythonSyntaxError, tooMany } from "./errors.ts";
import type { Outline } from "./line.ts";
import { OTHER_SPACE, strayCharacter } from "./stray-character.ts";
import { endOfString, SIMPLE_STRING } from "./strings.ts";

/** Python measures indentation twice, with tabs as 8 columns and as 1, and wants both to agree. */
interface Level {
  wide: number;
  narrow: number;
}

const MOST_INDENTS = 99;

/** Matches what cannot affect the layout. The count is bounded, so that the engine's stack is too. */
function quietStretch(significant: string): RegExp {
  const quiet = String.raw`[^${significant}#\\'"()[\]{}]*`;
  return new RegExp(`${quiet}(?:(?:${SIMPLE_STRING})${quiet}){0,256}`, "y");
}

const QUIET_IN_LINE = quietStretch("\\n");
const QUIET_IN_BRACKETS = quietStretch("");

/** `text` must hold no lone CR. */
export const outline = (text: string): Outline => new Outliner(text).run();

class Outliner {
  private at: number;
  private wide = 0;
  private narrow = 0;
  private expectsBlock = false;
  private readonly levels: Level[] = [{ wide: 0, narrow: 0 }];
  private readonly openers: number[] = [];
  private readonly rows: number[] = [];
  private readonly classAndDunderLines: number[] = [];
  private readonly errors: PythonSyntaxError[] = [];
  private unclosed: Outline["unclosed"];

  constructor(private readonly text: string) {
    this.at = text.startsWith("\uFEFF") ? 1 : 0;
  }

  run(): Outline {
    const { text, rows, classAndDunderLines, errors } = this;
    let end = 0;
    // With that many errors the file is refused, so the rest need not be read.
    for (let count = 1; errors.length <= MOST_SYNTAX_ERRORS && this.skipToCode(); count++) {
      const start = this.at;
      if (count > MOST_LINES) throw tooMany("lines of code", MOST_LINES, offsets(start, start + 1));
      end = this.at = this.endOfLogicalLine();
      while (end > start + 1 && isBlank(codeAt(text, end - 1))) end--;
      if (isClassOrDunder(text, start)) classAndDunderLines.push(rows.length);
      rows.push(start, end, this.depthOf(start, end));
      this.expectsBlock = codeAt(text, end - 1) === COLON;
    }
    // The colon stands for the header, so that an error within the header comes first.
    if (this.expectsBlock) this.report(MISSING_BLOCK, end - 1, end);
    return { rows, classAndDunderLines, errors, unclosed: this.unclosed };
  }

  /** Passes blank lines and comments, and measures the indentation of what follows. */
  private skipToCode(): boolean {
    const { text } = this;
    let wide = 0;
    let narrow = 0;
    let beforeContinuation = 0;
    for (let { at } = this, { length } = text; at < length; at++) {
      const code = codeAt(text, at);
      if (code === SPACE || code === TAB) {
        wide += code === SPACE ? 1 : 8 - (wide % 8);
        narrow++;
      } else if (code === LINE_FEED || code === FORM_FEED) wide = narrow = beforeContinuation = 0;
      else if (code === HASH) at = endOfLine(text, at) - 1;
      else if (code === BACKSLASH && this.continuesAt(at)) {
        beforeContinuation ||= wide;
        at = afterContinuation(text, at) - 1;
      } else if (code > 127 && OTHER_SPACE.test(text[at]!)) {
        // It counts as the space that it looks like, so that the blocks stay as the author sees them.
        if (this.errors.length === 0) this.errors.push(strayCharacter(text, at));
        wide++;
        narrow++;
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

  private endOfLogicalLine(): number {
    const { text, at: start } = this;
    // After one unclosed bracket, indentation ends lines: else each might be scanned to the end.
    const recovered = this.unclosed && recoverLine(text, start);
    try {
      return this.scanLine(recovered?.end ?? text.length);
    } catch (thrown) {
      const { end, suspectAt } = recovered ?? recoverLine(text, start);
      const error = withLikelyBracket(text, asSyntaxError(thrown), suspectAt);
      this.errors.push(error);
      (this.unclosed ??= new Map()).set(this.rows.length, error);
      return end;
    }
  }

  /** The offset of the line break or comment that ends the logical line. This is the hot loop. */
  private scanLine(limit: number): number {
    const { text, openers } = this;
    let { at } = this;
    let depth = 0;
    while (at < limit) {
      at = Math.min(endOfMatch(depth === 0 ? QUIET_IN_LINE : QUIET_IN_BRACKETS, text, at), limit);
      if (at === limit) break;
      const code = codeAt(text, at);
      if (isQuote(code)) at = endOfString(text, at);
      else if (code === LINE_FEED || code === HASH) {
        if (depth === 0) return at;
        at = endOfLine(text, at);
      } else if (isOpener(code)) {
        if (depth === MOST_BRACKETS) throw nestedTooDeeply("brackets", MOST_BRACKETS, offsets(at, at + 1));
        openers[depth++] = at++;
      } else if (code === BACKSLASH) {
        if (!this.continuesAt(at)) throw strayBackslash(at);
        at = afterContinuation(text, at);
      } else if (depth > 0 && code === closerOf(codeAt(text, openers[depth - 1]!))) {
        depth--;
        at++;
      } else throw unbalanced(text, openers[depth - 1], at);
    }
    if (depth > 0) throw unbalanced(text, openers[depth - 1], undefined);
    return at;
  }

  /** How many blocks the line stands in, by the indentation that was just measured. */
  private depthOf(start: number, end: number): number {
    const { levels, wide, narrow } = this;
    let level = levels[levels.length - 1]!;
    if (wide > level.wide) {
      if (!this.expectsBlock) this.report("This line is indented, but nothing above it opens a block.", start, end);
      else if (narrow <= level.narrow) this.report(MIXED_TABS, start, end);
      if (levels.length > MOST_INDENTS) throw nestedTooDeeply("indented blocks", MOST_INDENTS, offsets(start, end));
      levels.push({ wide, narrow });
    } else {
      if (this.expectsBlock) this.report(MISSING_BLOCK, start, end);
      while (levels.length > 1 && wide <= levels[levels.length - 2]!.wide) levels.pop();
      level = levels[levels.length - 1]!;
      if (wide !== level.wide) this.report("This line's indentation matches no block above it.", start, end);
      else if (narrow !== level.narrow) this.report(MIXED_TABS, start, end);
    }
    return levels.length - 1;
  }

  private report(message: string, start: number, end: number): void {
    if (this.errors.length > 0) return;
    this.errors.push(new PythonSyntaxError(message, offsets(start, Math.min(end, endOfLine(this.text, start)))));
  }
}

function isClassOrDunder(text: string, start: number): boolean {
  const first = text[start];
  return (first === "c" || first === "_") && text.startsWith(first === "c" ? "class " : "__", start);
}

const MISSING_BLOCK = "An indented block must follow a line that ends in `:`. Indent its body, or write `pass`.";
const MIXED_TABS = "This line mixes tabs and spaces differently from the lines above it. Use one or the other.";

const strayBackslash = (at: number): PythonSyntaxError =>
  new PythonSyntaxError(
    "Outside a string, a backslash must be the last thing on its line, and another line must follow.",
    offsets(at, at + 1),
  );
