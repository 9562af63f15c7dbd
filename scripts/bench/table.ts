export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export const repeat = (count, action) => Array.from({ length: count }, action);

export function timeOf(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export const duration = (milliseconds) =>
  milliseconds < 999.5 ? `${Number(milliseconds.toPrecision(3))} ms` : `${(milliseconds / 1000).toPrecision(3)} s`;

/** Our time, and how many times as fast as the peer that is. */
export const against = (peer, ours) => `${duration(ours)} (${(peer / ours).toFixed(peer < ours ? 2 : 1)}×)`;

export function printTable(title, headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(`\n${title}\n\n${[headings, headings.map(() => "---"), ...rows].map(line).join("\n")}`);
}
