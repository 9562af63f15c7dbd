// Generates statements, about half of them with one word changed. In a form, each `$` is filled with a smaller one.
import * as fc from "fast-check";

const formsIn = (text) => text.trim().split(/\s+;;\s+/);

const EXPRESSIONS = formsIn(`
  $ + $ ;; $.b ;; $[$] ;; $[$:$, $] ;; $[*a] ;; $($) ;; $($, a=$) ;; $(a=$, b=$) ;; $(*$, **$) ;; ($) ;; ($, $) ;; [$, $, $] ;;
  {$: $, $: $, $: $} ;; {$, $} ;; -$ ;; not $ ;; $ if $ else $ ;; [$ for a in $] ;; $($ for b, c in $ if $) ;;
  {$: $ for c in $ async for a in $} ;; (lambda a, b=$: $) ;; (a := $) ;; (await $) ;; f"{$}" ;; "x" f'''{$!r:{$}}'''`);

const STATEMENTS = formsIn(`
  $ ;; a = $ ;; $ = $ ;; b, (c, a) = $ ;; a += $ ;; b: a = $ ;; b: a[(c := 0)] ;; del $ ;; c = $; $ ;; return $ ;; if $: $ ;; for b in $: break ;;
  with $ as c: $ ;; import a.b as c ;; try: $\nexcept $ as b: continue ;; while $:\n  if $: break\n  else: $\nelse: $ ;;
  if $:\n  $\nelif $:\n  $`);

const PATTERNS = formsIn(`
  $ | $ ;; ($) ;; ($ as c) ;; [$, *b] ;; ($, $) ;; [*_, $] ;; {0: $, a.b: $} ;; {'k': $, **c} ;; a($) ;; a.b($, c=$) ;; a(b=$, c=$)`);

const STRAY_WORDS = [
  ..."=,:*.;|()[]{}a0_",
  "",
  "",
  "01",
  '"\\x"',
  "b''",
  "for",
  "as",
  "yield",
  "\nelse: 0\n",
  "__debug__",
];

const filled = (forms, part) =>
  fc.constantFrom<string>(...forms).chain((form) => {
    const [first, ...rest] = form.split("$");
    const parts = fc.array<string>(part, { minLength: rest.length, maxLength: rest.length });
    return parts.map((texts) => first + texts.map((text, index) => text + rest[index]).join(""));
  });

function nested(forms, atoms) {
  const atom = fc.constantFrom(...atoms);
  return fc.oneof(atom, filled(forms, fc.oneof(atom, filled(forms, atom))));
}

const whole = fc.oneof(
  { weight: 5, arbitrary: filled(STATEMENTS, nested(EXPRESSIONS, ["a", "b", "c", "0", "0", "None", "'s'"])) },
  filled(["match a:\n  case $: pass"], nested(PATTERNS, ["a", "_", "0", "-1", "None", "'s'", "a.b"])),
);

const changed = fc
  .tuple(whole, fc.nat(), fc.constantFrom(...STRAY_WORDS), fc.nat(1))
  .map(([text, place, word, removed]) => {
    const words = text.match(/\w+|[^]/g);
    return words.toSpliced(place % words.length, removed, word).join("");
  });

export const statements = fc.oneof(whole, changed);

const HEADERS = ["def f(a):", "async def f(a):", "class C:", "if a:", "for a in a:"];

export const inEachKindOfBlock = (source) => HEADERS.map((header) => `${header}\n${source.replace(/^/gm, "    ")}\n`);
