/** What makes a Python string of `text`. `opened` is the quote that has been typed already, if one has. */
export function restOfLiteral(text: string, opened: string | undefined): string {
  const inside = JSON.stringify(text).slice(1, -1);
  if (opened === "'") return `${inside.replaceAll("'", "\\'")}'`;
  return opened ? `${inside}"` : `"${inside}"`;
}
