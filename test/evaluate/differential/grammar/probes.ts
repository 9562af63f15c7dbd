// Small programs about one topic each, so that little else can make their values unknown.
import { indented } from "../../../support/templates.ts";

/** Keeps the expression's value, or the kind of error that it raises. */
const guarded = (name, expression) => `try:
    ${name} = ${expression}
except TypeError: ${name} = "TypeError"
except (ValueError, AttributeError): ${name} = "ValueError or AttributeError"
except LookupError: ${name} = "LookupError"
except Exception: ${name} = "another error"`;

const manifestOf = (names) => `__manifest__ = {\n${names.map((name) => `    "${name}": ${name},\n`).join("")}}`;

/** Programs that run `setup`, and then show three values of `probe` and what became of the shared variables. */
export function probing(setup, probe) {
  const names = ["P", "Q", "R"];
  const probes = names.map((name) => guarded(name, probe)).join("\n");
  const manifest = manifestOf([...names, "S", "L", "D"]);
  return [
    `${setup}\n${probes}\n${manifest}`,
    `${setup}\n${probes}\n${manifest}`,
    `${setup}\nP = ${probe}\n${manifestOf(["P", "S", "L", "D"])}`,
    `try:\n${indented(setup)}\nexcept Exception:\n    S = "failed"\n${probes}\n${manifest}`,
  ];
}
