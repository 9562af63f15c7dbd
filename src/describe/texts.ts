// Finds the strings that an expression may stand for: literals, constants, and the items that a loop goes through.
import { namesIn, type Bindings } from "../syntax/bindings.ts";
import type { Expression, Name, TextPart } from "../syntax/tree/ast.ts";
import type { LexicalScope } from "../syntax/tree/lexical-scope.ts";
import { isItems, isText, type JsonNode } from "../tool/json-node.ts";

/** A `for`, as a statement or in a comprehension. */
export interface Loop {
  target: Expression;
  /** Absent for a lambda's parameter, which hides outer variables in the same way. */
  iterable: Expression | undefined;
}

export interface Surroundings {
  scope: LexicalScope;
  bindings: Bindings;
  /** Innermost first. */
  loops: readonly Loop[];
  /** The module's variables after import. */
  constants: ReadonlyMap<string, JsonNode>;
}

const MOST_STEPS = 200;
const MOST_TEXTS = 100;
const LONGEST_TEXT = 1000;

/** Undefined unless all of them are known. */
export const textsOf = (node: Expression, around: Surroundings): string[] | undefined =>
  new TextFinder().texts(node, around);

class TextFinder {
  private steps = 0;

  texts(node: Expression, around: Surroundings): string[] | undefined {
    if (++this.steps > MOST_STEPS) return undefined;
    switch (node.kind) {
      case "string":
        return [node.value];
      case "conditional":
        return all([node.whenTrue, node.whenFalse].map((option) => this.texts(option, around)));
      case "f-string":
        return node.isExact ? joined(node.parts.map((part) => this.textsOfPart(part, around))) : undefined;
      case "binary": {
        if (node.rest.some(({ operator }) => operator !== "+")) return undefined;
        const operands = [node.first, ...node.rest.map(({ operand }) => operand)];
        return joined(operands.map((operand) => this.texts(operand, around)));
      }
      case "name":
        return this.textsOfVariable(node, around);
      default:
        return undefined;
    }
  }

  private textsOfPart(part: TextPart, around: Surroundings): string[] | undefined {
    if (typeof part === "string") return [part];
    return part.conversion || part.format ? undefined : this.texts(part.value, around);
  }

  private textsOfVariable(node: Name, around: Surroundings): string[] | undefined {
    const loop = around.loops.find(({ target }) => namesIn(target).includes(node.name));
    if (loop) return loop.iterable && loop.target.kind === "name" ? this.items(loop.iterable, around) : undefined;
    const { json, value, scope } = meaningOf(node, around);
    if (json) return isText(json) ? [json.value] : undefined;
    return value && this.texts(value, scope === around.scope ? around : { ...around, scope, loops: [] });
  }

  private items(iterable: Expression, around: Surroundings): string[] | undefined {
    if ("items" in iterable) return all(iterable.items.map((item) => this.texts(item, around)));
    if (iterable.kind !== "name") return undefined;
    const { json, value } = meaningOf(iterable, around);
    if (json?.kind === "dict") return all([[...json.members.keys()]]);
    if (isItems(json)) return all(json.items.map((item) => (isText(item) ? [item.value] : undefined)));
    // A local list may have grown since it was assigned.
    return value?.kind === "tuple" ? this.items(value, around) : undefined;
  }
}

/** The value of a variable that is assigned once: as JSON if the evaluator knows it, or else as it is written. */
function meaningOf({ name }: Name, around: Surroundings): { json?: JsonNode; value?: Expression; scope: LexicalScope } {
  const { scope, bindings } = around.bindings.lookUp(around.scope, name) ?? { scope: around.scope, bindings: [] };
  const [binding] = bindings;
  if (bindings.length !== 1 || binding?.kind !== "value") return { scope };
  const json = scope.kind === "module" ? around.constants.get(name) : undefined;
  return json ? { json, scope } : { value: binding.value, scope };
}

function all(options: (string[] | undefined)[]): string[] | undefined {
  if (!options.every((option) => option !== undefined)) return undefined;
  const texts = [...new Set(options.flat())];
  return texts.length > 0 && texts.length <= MOST_TEXTS ? texts : undefined;
}

/** Every way to write one option of each part after another. */
function joined(parts: (string[] | undefined)[]): string[] | undefined {
  let texts: string[] | undefined = [""];
  for (const part of parts) {
    texts = all(texts.map((head) => part?.map((tail) => head + tail)));
    if (!texts || texts.some(({ length }) => length > LONGEST_TEXT)) return undefined;
  }
  return texts;
}
