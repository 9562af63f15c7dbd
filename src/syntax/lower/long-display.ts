import type { Shape } from "../grammar/grammar.ts";
import { ALONE } from "../grammar/skeleton.ts";
// A long list, dict or set is parsed a few items at a time. Those skeletons recur, and a whole table's would not.
import { isCloser, isOpener } from "../scan/characters.ts";
import { asSyntaxError } from "../scan/errors.ts";
import type { Token } from "../scan/tokens.ts";
import { Fragment, type Place } from "./fragment.ts";

const ITEMS_PER_SLICE = 3;
const FEWEST_TOKENS = 12;

export interface Slice {
  fragment: Fragment;
  shape: Shape;
}

/** Undefined if the display is short, or if only parsing it whole can tell what it is or what is wrong with it. */
export function slicesOf(place: Place, tokens: Token[]): Slice[] | undefined {
  const opener = tokens[0]!;
  const isLong = tokens.length >= FEWEST_TOKENS && (opener.text === "[" || opener.text === "{");
  const ends = isLong ? endsOfSlices(tokens) : undefined;
  if (!ends || ends.length < 2) return undefined;
  try {
    const slices: Slice[] = [];
    let start = 1;
    for (const end of ends) {
      const own = tokens.slice(start - 1, end + 1);
      own[0] = opener;
      own[own.length - 1] = tokens[tokens.length - 1]!;
      const fragment = new Fragment(place, own);
      slices.push({ fragment, shape: fragment.parse(ALONE)[0]!.children[0]! });
      start = end;
    }
    return slices.every(({ shape }) => shape.type === slices[0]!.shape.type) ? slices : undefined;
  } catch (error) {
    asSyntaxError(error);
    return undefined;
  }
}

function endsOfSlices(tokens: Token[]): number[] | undefined {
  const ends: number[] = [];
  const last = tokens.length - 1;
  for (let at = 1, depth = 0, items = 0; at < last - 1; at++) {
    const { kind, text } = tokens[at]!;
    if (kind !== "symbol") continue;
    // After these, a comma need not end an item.
    if (depth === 0 && (text === "for" || text === "lambda")) return undefined;
    if (isOpener(text.charCodeAt(0))) depth++;
    else if (isCloser(text.charCodeAt(0))) depth--;
    else if (depth === 0 && text === "," && ++items % ITEMS_PER_SLICE === 0) ends.push(at + 1);
  }
  ends.push(last);
  return ends;
}
