// Text from a user's file must stay text on a terminal and in a CI log.

/** Controls, and the characters that reorder or break a line. Tabs are harmless. */
const UNSAFE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const UNSAFE_IN_JSON = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** GitHub's runner acts on `##[command]` anywhere in a line. */
export const printable = (text: string): string => text.replace(UNSAFE, escaped).replaceAll("##[", "##\\[");

/** JSON with the same meaning as `JSON.stringify` gives, but with more characters escaped. */
export const toJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent)
    .replace(UNSAFE_IN_JSON, escaped)
    .replaceAll("##[", `##${escaped("[")}`);

/** One item of a JSON array that is printed piece by piece. */
export const toJsonItem = (value: unknown): string => toJson([value], 2).slice(2, -2);

/** GitHub's runner acts on a line that starts with `::command::`. */
export const withoutCommand = (line: string): string => line.replace(/^(\s*:):(?=.*::)/, "$1\\:");

/** For text of several lines. It keeps their ends, and the form feeds that divide some source files into pages. */
export const printableLines = (text: string): string =>
  text
    .split(/(\r?\n)/)
    .map((part, index) => (index % 2 === 1 ? part : withoutCommand(part.split("\f").map(printable).join("\f"))))
    .join("");
