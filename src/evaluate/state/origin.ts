/** What is known about an unknown value. Without an origin, it may be any object, with any code of its own. */
export type Origin =
  /** A string, a number or the like: it runs no code on what it is combined with. */
  | { readonly kind: "data" }
  /** The string `__name__`. `key` is that of an imported module, and absent in the file under analysis. */
  | { readonly kind: "module-name"; readonly key: string | undefined }
  /** A module outside the project, a member of one, or a builtin, as in `os.path.join` and `builtins.len`. */
  | { readonly kind: "import"; readonly name: string; readonly isStandard: boolean }
  /** An instance of a class of the standard library, as in `logging.Logger`. */
  | { readonly kind: "object"; readonly name: string }
  /** An attribute of some other unknown. */
  | { readonly kind: "attribute"; readonly name: string; readonly isOfData: boolean };

export const DATA: Origin = { kind: "data" };

export const standard = (name: string): Origin => ({ kind: "import", name, isStandard: true });

/** What holds of a value that has one of these two origins. */
export function commonOrigin(a: Origin | undefined, b: Origin | undefined): Origin | undefined {
  if (a === b) return a;
  if (!a || !b || a.kind === "attribute" || b.kind === "attribute") return undefined;
  if ("name" in a || "name" in b)
    return a.kind === b.kind && "name" in a && "name" in b && a.name === b.name ? a : undefined;
  return DATA;
}
