// Python's format specifications, such as `>8,.2f`. Undefined stands for an error or an unmodelled form.
import type { Value } from "../state/values.ts";
import { isNegative, isNumber, magnitude, roundScaled, type PyNumber } from "./numbers.ts";
import { floatText, isPrintable } from "./repr.ts";

/** Widths and precisions with more digits than these are left unknown. */
const SPEC =
  /^(?:(?<fill>[^])?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<zero>0)?(?<width>[1-9]\d{0,3})?(?<group>[,_])?(?:\.(?<precision>\d{1,2}))?(?<type>[sdxXobf%])?$/u;

type Spec = Partial<Record<"fill" | "align" | "sign" | "zero" | "width" | "group" | "precision" | "type", string>>;

const RADIX: Record<string, number> = { d: 10, x: 16, X: 16, o: 8, b: 2 };

export function pad(sign: string, body: string, width: number, fill: string, align: string): string {
  const spare = Math.max(width - sign.length - Array.from(body).length, 0);
  if (align === "=") return sign + fill.repeat(spare) + body;
  const before = align === "<" ? 0 : align === ">" ? spare : spare >> 1;
  return fill.repeat(before) + sign + body + fill.repeat(spare - before);
}

function fixed(value: number, places: number): string {
  const digits = String(roundScaled(value, places)).padStart(places + 1, "0");
  return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** The number without its sign. */
function digitsOf(number: PyNumber, { type, precision }: Spec): string | undefined {
  if (type === "f" || type === "%") {
    const value = Number(number.value) * (type === "%" ? 100 : 1);
    return Number.isFinite(value) ? fixed(value, Number(precision ?? 6)) + (type === "%" ? "%" : "") : undefined;
  }
  if (precision !== undefined || type === "s") return undefined;
  if (number.kind === "float") return type ? undefined : floatText(Math.abs(number.value));
  const value = BigInt(number.value);
  const digits = isPrintable(value) ? magnitude(value).toString(RADIX[type ?? "d"]) : undefined;
  return type === "X" ? digits?.toUpperCase() : digits;
}

export function applySpec(value: Value, written: string): string | undefined {
  const spec: Spec | undefined = SPEC.exec(written)?.groups;
  if (!spec) return undefined;
  const { align, sign, zero, group, precision, type } = spec;
  const width = Number(spec.width ?? 0);
  const fill = spec.fill ?? (zero ? "0" : " ");

  if (value.kind === "str") {
    if (sign || group || align === "=" || (type ?? "s") !== "s") return undefined;
    const body = precision === undefined ? value.value : Array.from(value.value).slice(0, Number(precision)).join("");
    return pad("", body, width, fill, align ?? "<");
  }
  // Zeros that pad a grouped number are grouped too.
  if (!isNumber(value) || (group && (fill === "0" || /[xXob]/.test(type ?? "")))) return undefined;
  const digits = digitsOf(value, spec);
  if (digits === undefined) return undefined;
  const body = group ? digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, group)) : digits;
  const shownSign = value.kind !== "bool" && isNegative(value.value) ? "-" : sign === "+" || sign === " " ? sign : "";
  return pad(shownSign, body, width, fill, align ?? (zero ? "=" : ">"));
}
