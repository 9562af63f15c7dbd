import type { HoverPart } from "./hover-parts.ts";
import type { Hover } from "./hover.ts";

/** Code in backquotes, where nothing is markup, or else a character that could start markup, an entity or a bare link. */
const CODE_OR_MARKUP = /(?<!`)`[^`]+`(?!`)|[\\`*_[\]<>&#|~!$@]|:(?=\/\/)|(?<=www)\./gi;

const prose = (text: string): string =>
  text.replace(/\s+/g, " ").replace(CODE_OR_MARKUP, (found) => (found.length > 1 ? found : `\\${found}`));

/** JSON has no raw line break inside a string, so none of its lines can be a fence. */
const render = ({ kind, text }: HoverPart): string => (kind === "json" ? `\`\`\`json\n${text}\n\`\`\`` : prose(text));

/** Markdown in which the file's text stays text. */
export const toMarkdown = ({ parts }: Hover): string => parts.map(render).join("\n\n");
