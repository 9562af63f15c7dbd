export type Child = Node | string | false | null | undefined;

/** Makes an element from `"tag.class.class"`. Strings become text nodes, so a file's text is never markup. */
export function element(selector: string, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag!);
  made.classList.add(...classes);
  made.append(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return made;
}

export function button(classes: string, onClick: () => void, ...children: Child[]): HTMLElement {
  const made = element(`button.${classes}`, ...children);
  made.addEventListener("click", onClick);
  return made;
}

interface Controls {
  examples: HTMLSelectElement;
  provider: HTMLSelectElement;
  registry: HTMLInputElement;
  files: HTMLInputElement;
  folder: HTMLInputElement;
}

type ElementFor<Id> = Id extends keyof Controls ? Controls[Id] : HTMLElement;

export const byId = <Id extends string>(id: Id): ElementFor<Id> => document.getElementById(id) as ElementFor<Id>;

/** What an element of the class `unknown` holds. */
export const unknownLabel = (): Child[] => [element("span", "?"), "unknown"];

/** A message, with what it has in backquotes set as code. */
export const prose = (message: string): Child[] =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", part) : part));

const JSON_TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.e+-]*|true|false|null)/;

export function jsonBlock(json: string): HTMLElement {
  const kindOf = (token: string): string =>
    token.endsWith(":") ? "key" : token.startsWith('"') ? "string" : "constant";
  const code = element("pre.json");
  for (const [index, part] of json.split(JSON_TOKEN).entries())
    code.append(index % 2 ? element(`span.${kindOf(part)}`, part) : part);
  return code;
}
