// Arithmetic. Each function answers undefined where Python raises, or where JavaScript might differ from it.
import type { Span } from "../../text/span.ts";
import { MOST_INTEGER_BITS } from "../state/budget.ts";
import { bool, float, int, type Bool, type Float, type Int, type Value } from "../state/values.ts";

export type PyNumber = Bool | Int | Float;

export const isInteger = (value: Value | undefined): value is Bool | Int =>
  value?.kind === "int" || value?.kind === "bool";

export const isNumber = (value: Value | undefined): value is PyNumber => isInteger(value) || value?.kind === "float";

/** An integer that can serve as an index or a count. */
export function asIndex(value: Value | undefined): number | undefined {
  const index = isInteger(value) ? Number(value.value) : undefined;
  return Number.isSafeInteger(index) ? index : undefined;
}

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

const LARGEST = 1n << BigInt(MOST_INTEGER_BITS);

function integerResult(operator: string, a: bigint, b: bigint): bigint | undefined {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "%":
      return b === 0n ? undefined : ((a % b) + b) % b;
    case "//":
      return b === 0n ? undefined : (a - (((a % b) + b) % b)) / b;
    case "**":
      return b < 0n || BigInt(magnitude(a).toString(2).length) * b > MOST_INTEGER_BITS * 2 ? undefined : a ** b;
    case "<<":
      return b < 0n || b > MOST_INTEGER_BITS ? undefined : a << b;
    case ">>":
      return b < 0n || b > MOST_INTEGER_BITS ? undefined : a >> b;
    case "&":
      return a & b;
    case "|":
      return a | b;
    case "^":
      return a ^ b;
    default:
      return undefined;
  }
}

/** `**` is left out: its last digit depends on the C library. */
function floatResult(operator: string, a: number, b: number): number | undefined {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return b === 0 ? undefined : a / b;
    case "%":
      return a > 0 && b > 0 ? a % b : undefined;
    case "//":
      return a > 0 && b > 0 && a / b < 2 ** 48 ? Math.round((a - (a % b)) / b) : undefined;
    default:
      return undefined;
  }
}

export function arithmetic(operator: string, a: PyNumber, b: PyNumber, at: Span): Value | undefined {
  if (isInteger(a) && isInteger(b) && operator !== "/") {
    const [left, right] = [BigInt(a.value), BigInt(b.value)];
    if (magnitude(left) > LARGEST || magnitude(right) > LARGEST) return undefined;
    const result = integerResult(operator, left, right);
    if (result === undefined) return undefined;
    return a.kind === "bool" && b.kind === "bool" && "&|^".includes(operator)
      ? bool(result === 1n, at)
      : int(result, at);
  }
  if ([a, b].some((side) => isInteger(side) && asIndex(side) === undefined)) return undefined;
  const result = floatResult(operator, Number(a.value), Number(b.value));
  return result === undefined ? undefined : float(result, at);
}

export function signed(operator: string, operand: PyNumber, at: Span): Value | undefined {
  if (operand.kind === "float")
    return operator === "~" ? undefined : float(operator === "-" ? -operand.value : operand.value, at);
  const value = BigInt(operand.value);
  return int(operator === "-" ? -value : operator === "~" ? ~value : value, at);
}

/** `|value| * 10 ** places`, rounded exactly, with ties to even as in Python. */
export function roundScaled(value: number, places: number): bigint {
  let denominator = 1n;
  let whole = Math.abs(value);
  for (; !Number.isInteger(whole); whole *= 2) denominator *= 2n;
  const numerator = BigInt(whole) * 10n ** BigInt(Math.max(places, 0));
  denominator *= 10n ** BigInt(Math.max(-places, 0));
  const quotient = numerator / denominator;
  const excess = (numerator % denominator) * 2n - denominator;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

export const isNegative = (value: number | bigint): boolean => value < 0 || Object.is(value, -0);
