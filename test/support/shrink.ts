// Makes a text that is read wrongly as small as it can be.

/** The line that starts a file holds all of that file as its block. */
const startsFile = (line) => line.startsWith("# file: ");

const indentOf = (line) => (startsFile(line) ? -1 : line.search(/\S|$/));

/** Each edit drops a line with the block below it, or puts `pass` or that block in their place. */
function editsOf(lines) {
  return lines.slice(0, -1).flatMap((line, start) => {
    const end = lines.findIndex(
      (other, at) => at > start && (indentOf(other) <= indentOf(line) || at === lines.length - 1),
    );
    if (startsFile(line)) return [{ start, end, replacement: [] }];
    const block = lines.slice(start + 1, end).map((each) => each.slice(4));
    const pass = `${" ".repeat(indentOf(line))}pass`;
    const replacements = [[], ...(line.length > pass.length ? [[pass]] : []), ...(block.length > 0 ? [block] : [])];
    return replacements.map((replacement) => ({ start, end, replacement }));
  });
}

const applied = (lines, edits) =>
  edits
    .reduceRight((rest, { start, end, replacement }) => rest.toSpliced(start, end - start, ...replacement), lines)
    .join("\n");

const kindOf = ({ message }) => message.split(/[ .]/, 1)[0];

/** `found[key]` is the text, and `wrongAmong` gives the wrong results of a list of texts, in their order. */
export function shrink(found, key, wrongAmong) {
  const stillWrong = (texts) => wrongAmong(texts).filter((each) => each[key] && kindOf(each) === kindOf(found));
  const lines = found[key].split("\n");
  const edits = editsOf(lines);
  if (edits.length === 0) return found;
  const kept = new Set(stillWrong(edits.map((edit) => applied(lines, [edit]))).map((each) => each[key]));

  // Edits that keep the result wrong alone mostly do so together, which saves many rounds.
  const together = [];
  for (const edit of edits) {
    if (kept.has(applied(lines, [edit])) && edit.start >= (together.at(-1)?.end ?? 0)) together.push(edit);
  }
  if (together.length === 0) return found;
  const runs = together.flatMap((_, index) => [together.slice(0, index + 1), together.slice(index)]);
  const [smallest] = stillWrong(runs.map((each) => applied(lines, each))).toSorted(
    (a, b) => a[key].length - b[key].length,
  );
  return smallest ? shrink(smallest, key, wrongAmong) : found;
}
