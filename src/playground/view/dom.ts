export type Child = Node | string | false | null | undefined;

const isPresent = (child: Child): child is Node | string => child !== false && child !== null && child !== undefined;

/** Makes an element from `"tag.class.class"`. Strings become text nodes, so a file's text is never markup. */
export function element(selector: string, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag!);
  if (classes.length > 0) made.className = classes.join(" ");
  made.append(...children.filter(isPresent));
  return made;
}

export const fill = (parent: HTMLElement, ...children: Child[]): void =>
  parent.replaceChildren(...children.filter(isPresent));

/** The second click of a double click is ignored, since the first may have put another button under the pointer. */
export function onClick(target: HTMLElement, action: () => unknown): void {
  target.addEventListener("click", ({ detail }) => detail < 2 && action());
}

export function button(classes: string, action: () => unknown, ...children: Child[]): HTMLElement {
  const made = element(`button.${classes}`, ...children);
  onClick(made, action);
  return made;
}

interface Controls {
  examples: HTMLSelectElement;
  provider: HTMLSelectElement;
  host: HTMLSelectElement;
  python: HTMLSelectElement;
  registry: HTMLInputElement;
  files: HTMLInputElement;
  folder: HTMLInputElement;
  name: HTMLInputElement;
  search: HTMLInputElement;
  save: HTMLButtonElement;
  revert: HTMLButtonElement;
  tools: HTMLDialogElement;
  skipped: HTMLDetailsElement;
}

type ElementFor<Id> = Id extends keyof Controls ? Controls[Id] : HTMLElement;

export const byId = <Id extends string>(id: Id): ElementFor<Id> => document.getElementById(id) as ElementFor<Id>;

export function download(name: string, contents: Uint8Array | string): void {
  // Browsers leave the name as it is only for this type.
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
