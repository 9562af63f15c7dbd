// Small parts that several views show.
import type { Verdict } from "../model/verdict.ts";
import { button, byId, element, fill, type Child } from "./dom.ts";

const CONFIRMATION_MS = 1500;
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*":?|-?\d[\d.e+-]*|true|false|null)/;
/** Longer JSON is left uncoloured, as an element for each token would stall the page. */
const MOST_COLOURED = 50_000;

export const chip = ({ level, text }: Verdict): HTMLElement => element(`span.chip.${level}`, text);

/** What an element of the class `unknown` holds. */
export const unknownLabel = (): Child[] => [element("span", "?"), "unknown"];

/** A message, with what it has in backquotes set as code. */
export const prose = (message: string): Child[] =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", part) : part));

export function jsonBlock(json: string): HTMLElement {
  if (json.length > MOST_COLOURED) return element("pre.json", json);
  const kindOf = (token: string): string =>
    token.endsWith(":") ? "key" : token.startsWith('"') ? "string" : "constant";
  const code = element("pre.json");
  for (const [index, part] of json.split(JSON_TOKEN).entries())
    code.append(index % 2 ? element(`span.${kindOf(part)}`, part) : part);
  return code;
}

export function copyButton(text: string): HTMLElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      made.textContent = "Copied";
    } catch {
      made.textContent = "The browser refused";
    }
    setTimeout(() => (made.textContent = "Copy"), CONFIRMATION_MS);
  };
  const made = button("control.copy", copy, "Copy");
  made.ariaLive = "polite";
  return made;
}

/** At most `most` items of a list, and a last one that counts the others. */
export function listItems<T>(items: readonly T[], most: number, show: (item: T, index: number) => Child[]): Child[] {
  const shown = items.slice(0, most).map((item, index) => element("li", ...show(item, index)));
  return [...shown, items.length > most && element("li.quiet", `And ${items.length - most} more.`)];
}

/** A screen reader announces each change, so the same status is not written twice. */
export function showStatus(...children: Child[]): void {
  const status = element("span", ...children);
  if (!status.isEqualNode(byId("status").firstChild)) fill(byId("status"), status);
}

/** Says what came of the user's last action. With no message, it clears the line. */
export const showNotice = (message = ""): void => fill(byId("notice"), ...(message ? prose(message) : []));

/** A term of a `dl`, with its values. */
export const fact = (title: string, values: Child[]): HTMLElement =>
  element("div", element("dt", title), element("dd", ...values));
