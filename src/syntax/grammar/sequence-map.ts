interface Entry<T> {
  key: number[];
  value: T;
  /** Another with the same hash. */
  next: Entry<T> | undefined;
}

/** A map whose keys are runs of numbers. A key is given as part of an array, so a look-up builds nothing. */
export class SequenceMap<T> {
  private readonly entries = new Map<number, Entry<T>>();

  get(numbers: number[], start: number, end: number): T | undefined {
    let entry = this.entries.get(hashOf(numbers, start, end));
    while (entry && !isKey(entry.key, numbers, start, end)) entry = entry.next;
    return entry?.value;
  }

  add(numbers: number[], start: number, end: number, value: T): void {
    const hash = hashOf(numbers, start, end);
    this.entries.set(hash, { key: numbers.slice(start, end), value, next: this.entries.get(hash) });
  }
}

/** FNV-1a, cut to the integers that V8 keeps unboxed. */
function hashOf(numbers: number[], start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ numbers[at]!, 0x1000193);
  return hash >> 2;
}

function isKey(key: number[], numbers: number[], start: number, end: number): boolean {
  if (key.length !== end - start) return false;
  for (let at = start; at < end; at++) if (key[at - start] !== numbers[at]) return false;
  return true;
}
