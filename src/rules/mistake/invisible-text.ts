import { quote } from "../../text/diagnostic.ts";
import { spanOf, textAt, type Span } from "../../text/span.ts";
import { isText, partsOf, syntaxAt, type JsonNode } from "../../tool/json-node.ts";
import { agentWith } from "../examples.ts";
import type { Finding, Rule } from "../rule.ts";

/** What Unicode tells a renderer to draw as nothing. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}+/gu;

/** The tag characters are copies of ASCII, this far up. */
const TAG_OFFSET = 0xe0000;

const inTags = (text: string): string =>
  String.fromCodePoint(...Array.from(text, (letter) => letter.charCodeAt(0) + TAG_OFFSET));

const scripts = (names: string): string => `[${names.replace(/\w+\s*/g, (name) => `\\p{scx=${name.trim()}}`)}]`;

const RIGHT_TO_LEFT = scripts("Arabic Hebrew Syriac Thaana Nko Adlam");
const JOINING = scripts(`Arabic Hebrew Syriac Nko Mongolian Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu
  Kannada Malayalam Sinhala Tibetan Myanmar Khmer`);
const WITHOUT_SPACES = scripts("Thai Lao Khmer Myanmar Tibetan");

/** Matches `run` with at most `distance` characters between it and one of that script. */
const beside = (script: string, distance: number, run: string): string =>
  `(?<=${script}.{0,${distance}})(?:${run})|(?:${run})(?=.{0,${distance}}${script})`;

/** The places where such characters are ordinary spelling. Each pattern matches a whole run of them. */
const ORDINARY = [
  // Emoji that are joined into one.
  String.raw`(?<=\p{Extended_Pictographic}\p{Emoji_Modifier}?)\uFE0F?\u200D(?=\p{Extended_Pictographic})`,
  // An emoji's style, or a variant of a symbol or an ideograph.
  String.raw`(?<=[\p{Emoji}\p{S}])[\uFE00\uFE0E\uFE0F]|(?<=[\p{sc=Han}\p{sc=Mongolian}])\p{Variation_Selector}`,
  // The flags of England, Scotland and Wales, the only ones that are spelt with tags.
  String.raw`(?<=\u{1F3F4})(?:${["gbeng", "gbsct", "gbwls"].map(inTags).join("|")})\u{E007F}`,
  // Typists repeat these by accident, and so short a run can hide little.
  beside(JOINING, 0, String.raw`[\u200C\u200D]{1,3}`),
  beside(WITHOUT_SPACES, 1, String.raw`\u200B{1,4}`),
  // A mark that settles the direction of the punctuation or the foreign word next to it.
  beside(RIGHT_TO_LEFT, 40, String.raw`[\u200E\u200F\u061C]{1,3}`),
];

/** Made when first needed, since the classes of scripts are slow to compile. */
let ordinary: RegExp | undefined;

function hiddenRunsIn(text: string): { run: string; index: number }[] {
  if (text.search(INVISIBLE) < 0) return [];
  const pattern = (ordinary ??= new RegExp(ORDINARY.join("|"), "uy"));
  const runs = Array.from(text.matchAll(INVISIBLE), ({ 0: run, index }) => ({ run, index }));
  return runs.filter(({ run, index }) => {
    pattern.lastIndex = index;
    return pattern.exec(text)?.[0] !== run;
  });
}

function describe(hidden: string): string {
  const codes = Array.from(hidden, (character) => character.codePointAt(0)!);
  const first = `U+${codes[0]!.toString(16).toUpperCase().padStart(4, "0")}`;
  const tags = codes.map((code) => code - TAG_OFFSET).filter((code) => code >= 0x20 && code < 0x7f);
  if (tags.length > 0)
    return `invisible characters that spell ${quote(tags.map((code) => String.fromCharCode(code)).join(""))}`;
  return codes.length === 1
    ? `the invisible character ${first}`
    : `${codes.length} invisible characters, from ${first} on`;
}

function findingFor(text: string, origin: Span): Finding | undefined {
  const hidden = hiddenRunsIn(text).map(({ run }) => run);
  if (hidden.length === 0) return undefined;
  const message = `This text has ${describe(hidden.join(""))}. The model reads what a reviewer cannot see.`;
  // They may instead be written as escapes, or come from another string.
  const isLiteral = ["string", "f-string"].includes(syntaxAt(origin)?.kind ?? "");
  const edits = (isLiteral ? hiddenRunsIn(textAt(origin)) : []).map(({ run, index }) => ({
    at: spanOf(origin.file, origin.start + index, origin.start + index + run.length),
    text: "",
  }));
  return {
    message,
    at: origin,
    fix: edits.length > 0 ? { title: "Delete what is invisible", safe: false, edits } : undefined,
  };
}

export const invisibleText: Rule = {
  code: "invisible-text",
  severity: "warning",
  summary: "Text for the model has characters that a reviewer cannot see.",
  details: `Zero-width characters, controls of direction and tag characters take no room on a screen, but the model
reads them, so they can carry hidden instructions. More often they were pasted by accident, and make two names that
look alike differ. The name, the description and every string of the schema are searched. Emoji sequences are fine,
and so are the joiners and marks that Persian, Hindi, Thai and other scripts need.`,
  example: { source: agentWith({ description: String.raw`"Lists the tides\u200b of a port."` }) },
  check({ file, report }) {
    // Many schemas may share one constant.
    const reported = new Set<Span>();
    const checkText = (text: string, origin: Span): void => {
      const finding = reported.has(origin) ? undefined : findingFor(text, origin);
      if (!finding) return;
      reported.add(origin);
      report(finding);
    };
    const checkPart = (json: JsonNode): void => {
      if (isText(json)) checkText(json.value, json.origin);
      else if (json.kind === "dict") json.members.forEach(({ keyAt }, key) => checkText(key, keyAt));
    };
    for (const { name, description, parameters } of file.tools)
      for (const json of [name, description, parameters]) if (json) partsOf(json).forEach(checkPart);
  },
};
