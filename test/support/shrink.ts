// Makes a program that is read wrongly as small as it can be.

const indentOf = (line) => line.search(/\S|$/);

/** The text without each of its lines and the block below it, and with `pass` or that block in the line's place. */
export function smallerTexts(text) {
  const lines = text.split("\n");
  return lines.slice(0, -1).flatMap((line, start) => {
    const end = lines.findIndex((other, at) => at > start && indentOf(other) <= indentOf(line));
    const block = lines.slice(start + 1, end).map((each) => each.slice(4));
    const replacements = [[], [`${" ".repeat(indentOf(line))}pass`], ...(block.length > 0 ? [block] : [])];
    return replacements
      .map((replacement) => lines.toSpliced(start, end - start, ...replacement).join("\n"))
      .filter((smaller) => smaller.length < text.length);
  });
}

const kindOf = ({ message }) => message.split(/[ .]/, 1)[0];

/** `wrongAmongSmaller` gives the wrong results of what is one step smaller than its argument. */
export function shrink(found, wrongAmongSmaller) {
  const [smallest] = wrongAmongSmaller(found)
    .filter((each) => kindOf(each) === kindOf(found))
    .toSorted((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
  return smallest ? shrink(smallest, wrongAmongSmaller) : found;
}
