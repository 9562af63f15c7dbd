// A fix is safe only if it cannot change what a working program does. So the value that it changes must go nowhere
// but into a declaration: no other code of the file may look at it. Whatever is not recognised here counts as a look.
import type { Module } from "../../syntax/lower/module.ts";
import { linesAround, linesMatching } from "../../syntax/query.ts";
import { endsOperand } from "../../syntax/scan/tokens.ts";
import type { JsonNode } from "../../tool/json-node.ts";
import { isWrittenInPlace } from "../helpers.ts";
import {
  isBinding,
  isTestedForNone,
  isWholeValue,
  keyBefore,
  lookupAfter,
  nameDefinedBy,
  startOfDottedName,
} from "./neighbours.ts";
import { placeOf, statementOf, type Place } from "./statement.ts";

/** What the file's code looks at in a value: some of its keys, or all of it. */
type Reads = readonly string[] | "all";

const isRead = (reads: Reads): boolean => reads === "all" || reads.length > 0;

/** Calls that only hold their arguments. */
const CONSTRUCTOR = /^(?:dict|\w*Tool(?:Param)?|FunctionDefinition)$/;
/** What any other function returns, as `perform` does, may be the program's result. */
const DECLARING_FUNCTION = /tool|schema|param|propert|metadata/i;
const REFLECTION = /\b(?:getattr|vars|globals|locals|__dict__)\b/;
const FORMATTED = /(?:^|["']\s*)r?[ft]r?["']/i;
/** The words before an assigned value, with a space between them. They may follow a header such as `else :`. */
const ASSIGNMENT =
  /^(?:(?:if|elif|else|try|except|finally) .*?: )?(self \. )?(?!else |try |except |finally )(\w+)(?: :[^=]+)? =$/;
/** A constructor that takes other arguments than the standard base's, or takes those in another order. */
const OTHER_CONSTRUCTOR = /def __init__\((?!self(?:, name[^,)]*, metadata[^,)]*)?\))/;
/** In tokens, with any header and annotation. */
const LONGEST_TARGET = 40;
/** Each name costs a search of the file. */
const MOST_NAMES = 100;

const tracers = new WeakMap<Module, Tracer>();

/** Whether the value is written where it is declared, and no code of the file looks at it. */
export function isOnlyDeclared(module: Module, json: JsonNode): boolean {
  const place = isWrittenInPlace(json) && !module.syntaxError ? placeOf(module, json.origin) : undefined;
  if (!place) return false;
  if (!tracers.has(module)) tracers.set(module, new Tracer(module));
  return !isRead(tracers.get(module)!.readsOf(place));
}

/** Follows a value outward through displays, and onward through the names that it is given. */
class Tracer {
  /** By name. An attribute's starts with a dot. */
  private readonly known = new Map<string, Reads>();
  private current: string | undefined;
  /** The file's own functions and classes, which may do anything with an argument. */
  private readonly definedNames: Set<string>;
  private readonly hasOwnBase: boolean;
  private readonly hasOtherConstructor: boolean;

  constructor(private readonly module: Module) {
    this.definedNames = new Set(module.text.match(/(?<=\b(?:def|class) )\w+/g));
    this.hasOwnBase = module.text.split("def __init__", 3).length > 2;
    this.hasOtherConstructor = OTHER_CONSTRUCTOR.test(module.text);
  }

  readsOf(place: Place): Reads {
    const { statement, first } = place;
    const lookup = lookupAfter(place);
    if (lookup) {
      let end = lookup.last;
      for (let next; (next = lookupAfter({ ...place, last: end }));) end = next.last;
      return isRead(this.readsOf({ ...place, last: end })) ? [lookup.key] : [];
    }
    if (isTestedForNone(place)) return [];
    if (!isWholeValue(place)) return "all";

    const opener = statement.openers[first];
    if (opener === undefined) return this.readsAfterStatement(place);
    const key = keyBefore(place);
    const isCall = opener > 0 && endsOperand(statement.tokens[opener - 1]!);
    if (isCall) {
      const callee = statement.word(opener - 1);
      if (callee === "__init__") return this.readsAfterInit(key, first === opener + 1);
      if (this.definedNames.has(callee)) return "all";
      if (key === "tools") return [];
      if (!CONSTRUCTOR.test(callee)) return "all";
    }
    const start = isCall ? startOfDottedName(statement, opener - 1) : opener;
    const outer = this.readsOf({ statement, first: start, last: statement.closers.get(opener)! });
    if (outer === "all") return outer;
    return (key === undefined ? isRead(outer) : outer.includes(key)) ? "all" : [];
  }

  private readsAfterStatement({ statement, first }: Place): Reads {
    if (first > LONGEST_TARGET) return "all";
    const head = statement.tokens.slice(0, first).map((_, index) => statement.word(index));
    if (head.join(" ") === "return") {
      const around = linesAround(this.module.lines, statement.line.start);
      const name = around.map((line) => nameDefinedBy(statementOf(this.module, line))).findLast(Boolean);
      return name && DECLARING_FUNCTION.test(name) ? this.readsOfName(name) : "all";
    }
    const [, self, name] = ASSIGNMENT.exec(head.join(" ")) ?? [];
    return name ? this.readsOfName(self ? `.${name}` : name) : "all";
  }

  /** The standard base stores `name` and `metadata`. In a base of the file's own they are variables first. */
  private readsAfterInit(keyword: string | undefined, isFirst: boolean): Reads {
    const parameter = keyword ?? (isFirst ? "name" : "metadata");
    if (!this.hasOwnBase) return this.readsOfName(`.${parameter}`);
    return this.hasOtherConstructor ? "all" : this.readsOfName(parameter);
  }

  private readsOfName(name: string): Reads {
    // The search for a bare name covers the attribute too.
    if (name === this.current || name === `.${this.current}`) return [];
    if (!this.known.has(name) && this.known.size < MOST_NAMES) {
      const outer = this.current;
      this.current = name;
      // Stands while the search runs, for a value that comes back here by way of another name.
      this.known.set(name, "all");
      const found = [...this.readsOfMentions(name)];
      // The standard base hands the metadata out through this method.
      if (/^\.?metadata$/.test(name) && isRead(this.readsOfName(".to_tool"))) found.push("all");
      this.known.set(name, found.includes("all") ? "all" : [...new Set(found.flat())]);
      this.current = outer;
    }
    return this.known.get(name) ?? "all";
  }

  private *readsOfMentions(name: string): Generator<Reads> {
    const word = name.replace(".", "");
    const isAttribute = word !== name;
    for (const { line } of linesMatching(this.module, new RegExp(`\\b${word}\\b`))) {
      const statement = statementOf(this.module, line);
      // In `@server.list_tools()` the name is the server's method, and not the function below it.
      if (/^@\w+\.\w+\(\)$/.test(this.module.text.slice(line.start, line.end))) continue;
      if (REFLECTION.test(this.module.text.slice(line.start, line.end))) yield "all";
      for (const [index, { kind, text }] of statement.tokens.entries()) {
        if (kind === "string") {
          const written = statement.word(index);
          if (FORMATTED.test(written) && written.includes(name)) yield "all";
        } else if (
          text === word &&
          (!isAttribute || statement.word(index - 1) === ".") &&
          !isBinding(statement, index)
        ) {
          const isCalled = statement.word(index + 1) === "(";
          const last = isCalled ? statement.closers.get(index + 1)! : index;
          yield this.readsOf({ statement, first: startOfDottedName(statement, index), last });
        }
      }
    }
  }
}
