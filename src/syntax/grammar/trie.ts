/** A value for each run of numbers. Unlike a map's, its keys need not be built to be looked up. */
export class Trie<T> {
  value: T | undefined;
  private firstChild: Trie<T> | undefined;
  sibling: Trie<T> | undefined;

  constructor(readonly code = 0) {}

  /** The branch for runs that go on with `code`. Those that came first, which are the commonest, are found first. */
  after(code: number): Trie<T> {
    let child = (this.firstChild ??= new Trie<T>(code));
    while (child.code !== code) child = child.sibling ??= new Trie<T>(code);
    return child;
  }
}
