// Python's keywords and punctuation. Each has a number, which is quicker to compare and to look up than its text.

export const KEYWORDS = `and as assert async await break class continue def del elif else except finally for from global
  if import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/);

const FIRST_LONG_SYMBOL = 128;
const longSymbols: string[] = [];
const codes = new Map<string, number>();

/** A symbol of one character has that character's code. Any other gets its number when it is first met. */
export function codeOf(symbol: string): number {
  if (symbol.length === 1) return symbol.charCodeAt(0);
  let code = codes.get(symbol);
  if (code === undefined) codes.set(symbol, (code = FIRST_LONG_SYMBOL + longSymbols.push(symbol) - 1));
  return code;
}

export const symbolOf = (code: number): string =>
  code < FIRST_LONG_SYMBOL ? String.fromCharCode(code) : longSymbols[code - FIRST_LONG_SYMBOL]!;
