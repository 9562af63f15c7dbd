// The only importer of tree-sitter. It parses skeletons (see skeleton.ts) into plain trees.
import { Language, Parser, Query, type QueryCapture, type Tree } from "web-tree-sitter";
import { SequenceMap } from "./sequence-map.ts";

/** A named node of tree-sitter's tree. It covers the words `first` to `last` of the skeleton. */
export interface ParseNode {
  readonly type: string;
  readonly first: number;
  readonly last: number;
  readonly children: ParseNode[];
}

export interface Skeleton {
  readonly text: string;
  /** Set once it is parsed. A number is the index of the word at which it goes wrong. */
  tree: ParseNode | number | undefined;
}

/** The words of a skeleton that a query gave this name. */
export interface Capture {
  name: string;
  first: number;
  last: number;
}

export interface Binaries {
  runtime: Uint8Array;
  grammar: Uint8Array;
}

/** Bounds the memory of the trees that are kept; ordinary code needs a small part of it. */
const MOST_REMEMBERED_CHARACTERS = 1_000_000;

export class Grammar {
  /** Those seen so far, by the codes of their words. */
  private skeletons = new SequenceMap<Skeleton>();
  private readonly parser = new Parser();
  /** By their source. */
  private readonly queries = new Map<string, { query: Query; results: Map<string, Capture[][]> }>();
  private remembered = 0;

  static async load({ runtime, grammar }: Binaries): Promise<Grammar> {
    // Failures reach the caller as a rejection, so the runtime need not print them too.
    await Parser.init({ wasmBinary: runtime.slice().buffer, locateFile: () => "", printErr: () => {} });
    return new Grammar(await Language.load(grammar));
  }

  private constructor(private readonly language: Language) {
    this.parser.setLanguage(language);
  }

  knownSkeleton(codes: number[]): Skeleton | undefined {
    return this.skeletons.get(codes, 0, codes.length);
  }

  addSkeleton(codes: number[], text: string): Skeleton {
    const skeleton: Skeleton = { text, tree: undefined };
    if (this.hasRoomFor(text)) this.skeletons.add(codes, 0, codes.length, skeleton);
    return skeleton;
  }

  /** The tree of a skeleton, or the index of the first word that cannot stand where it does. */
  parse(skeleton: string): ParseNode | number {
    return this.withTree(skeleton, (tree) => copyTree(tree, wordIndex(skeleton))) ?? this.locateError(skeleton);
  }

  /** The captures of each match of a query. A skeleton that does not parse has none. */
  query(source: string, skeleton: string): Capture[][] {
    let compiled = this.queries.get(source);
    if (!compiled)
      this.queries.set(source, (compiled = { query: new Query(this.language, source), results: new Map() }));
    const { query, results } = compiled;
    let found = results.get(skeleton);
    if (!found) {
      const words = wordIndex(skeleton);
      const toCapture = ({ name, node }: QueryCapture): Capture => {
        const { first, last } = parseNodeOf(name, node.startIndex, node.endIndex, words);
        return { name, first, last };
      };
      const matches = (tree: Tree): Capture[][] =>
        query.matches(tree.rootNode).map(({ captures }) => captures.map(toCapture));
      found = this.withTree(skeleton, matches) ?? [];
      if (this.hasRoomFor(skeleton)) results.set(skeleton, found);
    }
    return found;
  }

  /** When there is none, all is forgotten. */
  private hasRoomFor(skeleton: string): boolean {
    if ((this.remembered += skeleton.length) <= MOST_REMEMBERED_CHARACTERS) return true;
    this.skeletons = new SequenceMap();
    for (const { results } of this.queries.values()) results.clear();
    this.remembered = 0;
    return false;
  }

  /** Gives up at the first error, since recovering from one can take quadratic time. */
  private withTree<T>(skeleton: string, use: (tree: Tree) => T): T | undefined {
    const tree = this.parser.parse(skeleton, null, { progressCallback: ({ hasError }) => hasError });
    try {
      return tree && !tree.rootNode.hasError ? use(tree) : undefined;
    } finally {
      if (tree) tree.delete();
      else this.parser.reset();
    }
  }

  /** An ERROR node may start far from the mistake. The parser's log tells where it first got stuck. */
  private locateError(skeleton: string): number {
    let furthest = 0;
    let isStuck = false;
    const lastLineStart = skeleton.lastIndexOf("\n", skeleton.indexOf(" ")) + 1;
    const lastRow = skeleton.slice(0, lastLineStart).split("\n").length - 1;
    this.parser.setLogger((message, isLexer) => {
      if (isLexer || isStuck) return;
      isStuck = message.startsWith("resume");
      const [, row, column] = /^process .* row:(\d+), col:(\d+)/.exec(message) ?? [];
      // Columns count UTF-16 bytes.
      if (Number(row) >= lastRow) furthest = Math.max(furthest, Number(row) > lastRow ? Infinity : Number(column) / 2);
    });
    this.withTree(skeleton, () => {});
    this.parser.setLogger(null);
    return skeleton.slice(lastLineStart, lastLineStart + furthest + 1).split(" ").length - 1;
  }
}

/** For each offset, the index of its word. Every word ends with a space. */
function wordIndex(skeleton: string): number[] {
  const words = [0];
  for (let at = 0; at < skeleton.length; at++) words.push(words[at]! + (skeleton[at] === " " ? 1 : 0));
  return words;
}

const parseNodeOf = (type: string, start: number, end: number, words: number[]): ParseNode => ({
  type,
  first: words[start]!,
  last: words[Math.max(start, end - 1)]!,
  children: [],
});

/** Each property of a node is a call into WASM, so few are read. Does not recurse: a long sum makes a very deep tree. */
function copyTree(tree: Tree, words: number[]): ParseNode {
  const root = parseNodeOf("module", 0, 0, words);
  const pending = [{ node: tree.rootNode, copy: root }];
  for (let parent; (parent = pending.pop());) {
    for (const node of parent.node.namedChildren) {
      const { type } = node;
      const isLeaf = type === "identifier";
      const copy = parseNodeOf(type, node.startIndex, isLeaf ? node.startIndex : node.endIndex, words);
      parent.copy.children.push(copy);
      if (!isLeaf) pending.push({ node, copy });
    }
  }
  return root;
}
