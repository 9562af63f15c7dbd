// The string methods that code applies to an argument before it compares it, such as `.strip().lower()`.
import type { Call } from "../../syntax/tree/ast.ts";

export type Normalize = (value: string) => string;

export const unchanged: Normalize = (value) => value;

const WITHOUT_ARGUMENTS = new Map<string, Normalize>([
  ["strip", (value) => value.trim()],
  ["lower", (value) => value.toLowerCase()],
  ["casefold", (value) => value.toLowerCase()],
  ["upper", (value) => value.toUpperCase()],
]);

function stepFor(method: string, given: string[]): Normalize | undefined {
  if (given.length === 0) return WITHOUT_ARGUMENTS.get(method);
  const [from, to] = given as [string, string];
  // A replacement that makes the text longer could be repeated until it fills the memory.
  const isShortening = method === "replace" && given.length === 2 && from !== "" && to.length <= from.length;
  return isShortening ? (value) => value.split(from).join(to) : undefined;
}

const MOST_CHAINS = 50;

/** Gives equal chains of methods one function, so that an `enum` is put through each only once. */
export class Normalizers {
  private readonly chains: { before: Normalize; step: string; normalize: Normalize }[] = [];

  /** `before`, followed by this call of `method`. Undefined if that is not understood. */
  extend(before: Normalize, method: string, call: Call): Normalize | undefined {
    const given = call.arguments.map(({ value }) => (value.kind === "string" ? value.value : undefined));
    if (!given.every((text) => text !== undefined)) return undefined;
    const step = JSON.stringify([method, given]);
    const known = this.chains.find((chain) => chain.before === before && chain.step === step);
    const after = stepFor(method, given);
    if (known || !after || this.chains.length === MOST_CHAINS) return known?.normalize;
    const normalize: Normalize = (value) => after(before(value));
    this.chains.push({ before, step, normalize });
    return normalize;
  }
}
