// The only importer of tree-sitter. It parses skeletons (see skeleton.ts) into plain trees.
import { Language, Parser, Query, type Node, type Tree } from "web-tree-sitter";
import declarationsQuery from "./declarations.scm?raw";
import { Trie } from "./trie.ts";

/** A named node of tree-sitter's tree. It covers the words `first` to `last` of the skeleton. */
export interface Shape {
  readonly type: string;
  readonly first: number;
  readonly last: number;
  readonly children: Shape[];
}

export interface Skeleton {
  readonly text: string;
  /** Set once it is parsed. */
  tree: Shape | number | undefined;
}

export interface DeclarationShape {
  target: Shape;
  value: Shape;
}

export interface Binaries {
  runtime: Uint8Array;
  grammar: Uint8Array;
}

/** Bounds the memory of the trees that are kept; ordinary code needs a small part of it. */
const MOST_REMEMBERED_CHARACTERS = 1_000_000;

export class Grammar {
  /** Those seen so far, by the codes of their words. They are forgotten along with the trees. */
  skeletons = new Trie<Skeleton>();
  private readonly parser = new Parser();
  private query: Query | undefined;
  /** A number stands for a skeleton that does not parse: the word at which it goes wrong. */
  private readonly shapes = new Map<string, Shape | number>();
  private readonly declarations = new Map<string, DeclarationShape[]>();
  private remembered = 0;

  static async load({ runtime, grammar }: Binaries): Promise<Grammar> {
    // Failures reach the caller as a rejection, so the runtime need not print them too.
    await Parser.init({ wasmBinary: runtime.slice().buffer, locateFile: () => "", printErr: () => {} });
    return new Grammar(await Language.load(grammar));
  }

  private constructor(private readonly language: Language) {
    this.parser.setLanguage(language);
  }

  /** The tree of a skeleton, or the index of the first word that cannot stand where it does. */
  parse(skeleton: string): Shape | number {
    let shape = this.shapes.get(skeleton);
    if (shape === undefined) {
      shape = this.withTree(skeleton, (tree) => copyTree(tree, wordIndex(skeleton))) ?? this.locateError(skeleton);
      this.remember(this.shapes, skeleton, shape);
    }
    return shape;
  }

  /** Runs declarations.scm on a skeleton that has kept its names. */
  declarationsIn(skeleton: string): DeclarationShape[] {
    let found = this.declarations.get(skeleton);
    if (!found) {
      const query = (this.query ??= new Query(this.language, declarationsQuery));
      const words = wordIndex(skeleton);
      const leaf = ({ type, startIndex, endIndex }: Node): Shape => shapeOf(type, startIndex, endIndex, words);
      const matches = (tree: Tree): DeclarationShape[] =>
        query
          .matches(tree.rootNode)
          .map(({ captures: [target, value] }) => ({ target: leaf(target!.node), value: leaf(value!.node) }));
      found = this.withTree(skeleton, matches) ?? [];
      this.remember(this.declarations, skeleton, found);
    }
    return found;
  }

  private remember<T>(memory: Map<string, T>, key: string, result: T): void {
    this.remembered += key.length;
    if (this.remembered > MOST_REMEMBERED_CHARACTERS) {
      this.skeletons = new Trie();
      this.shapes.clear();
      this.declarations.clear();
      this.remembered = 0;
    } else memory.set(key, result);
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

  /** An ERROR node may start far from the slip. The parser's log tells where it first got stuck. */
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

const shapeOf = (type: string, start: number, end: number, words: number[]): Shape => ({
  type,
  first: words[start]!,
  last: words[Math.max(start, end - 1)]!,
  children: [],
});

/** Each property of a node is a call into WASM, so few are read. Does not recurse: a long sum makes a very deep tree. */
function copyTree(tree: Tree, words: number[]): Shape {
  const root = shapeOf("module", 0, 0, words);
  const pending = [{ node: tree.rootNode, shape: root }];
  for (let parent; (parent = pending.pop());) {
    for (const node of parent.node.namedChildren) {
      const { type } = node;
      const isLeaf = type === "identifier";
      const shape = shapeOf(type, node.startIndex, isLeaf ? node.startIndex : node.endIndex, words);
      parent.shape.children.push(shape);
      if (!isLeaf) pending.push({ node, shape });
    }
  }
  return root;
}
