export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b and c" */
export const listed = (words: readonly string[], conjunction = "and"): string =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}` : words.join("");

/** For long lists of names in the source. */
export const words = (text: string): string[] => text.trim().split(/\s+/);
