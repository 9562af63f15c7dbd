// Seeded agents for the benchmark. Most of their bytes are methods and tables, as in real ones.
import * as fc from "fast-check";

const WORDS =
  "account budget client date entry forecast invoice ledger order plan quota region score ticket vendor".split(" ");

const word = fc.constantFrom(...WORDS);
const name = fc.tuple(word, word).map((parts) => parts.join("_"));
const prose = fc.array(word, { minLength: 4, maxLength: 12 }).map((words) => words.join(" "));
/** A template whose `%` are filled from the arbitraries, in order. */
const filled = (template, ...parts) => fc.tuple(...parts).map((values) => template.replace(/%/g, () => values.shift()));

function expression(depth) {
  const atom = fc.oneof(name, filled('"%"', word), fc.nat(500), filled("self.%", name), filled('%["%"]', name, word));
  if (depth === 0) return atom;
  const part = expression(depth - 1);
  return fc.oneof(
    atom,
    filled("%(%, %)", name, part, atom),
    filled('%.get("%", %)', name, word, atom),
    filled("(% + %)", part, atom),
    filled("[% for % in % if %]", part, word, name, name),
    filled('{"%": %, "%": %}', word, part, word, atom),
    filled('f"% {%} — {%:.2f}"', prose, name, name),
  );
}

const value = expression(2);
const statement = fc.oneof(
  filled("        % = %\n", name, value),
  filled("        # %\n        %.append(%)\n", prose, name, value),
  filled("        if not %:\n            return %\n", name, value),
  filled("        for % in %:\n            % += %\n", word, name, name, value),
  filled("        try:\n            % = %\n        except KeyError:\n            pass\n", name, value),
);
const body = fc.array(statement, { minLength: 4, maxLength: 14 }).map((lines) => lines.join(""));
const method = filled('\n    def _%_%(self, %, %=None):\n        """%."""\n%', name, fc.nat(), name, word, prose, body);
const row = filled('    {"%": "%", "amount": %, "open": True},\n', word, prose, fc.nat(99_999));
const property = filled('                    "%": {"type": "string", "description": "%."},\n', name, prose);

/** An agent of about this many characters. */
export async function generateAgent(seed, size) {
  const take = async (arbitrary, count) =>
    (await fc.sample(arbitrary, { seed, numRuns: Math.ceil(count), unbiased: true })).join("");
  let source = `"""${await take(prose, 3)}"""
import json
import os

from agents.basic_agent import BasicAgent

__manifest__ = {
    "schema": "rapp-agent/1.0",
    "name": "@acme/agent${seed}",
    "version": "1.0.0",
    "display_name": "Agent ${seed}",
    "description": "${await take(prose, 2)}",
    "author": "Acme",
    "tags": ["${await take(word, 1)}"],
    "category": "general",
}

ROWS = [\n${await take(row, size / 600)}]


class GeneratedAgent(BasicAgent):
    def __init__(self):
        self.name = "Agent${seed}"
        self.metadata = {
            "name": self.name,
            "description": __manifest__["description"],
            "parameters": {
                "type": "object",
                "properties": {\n${await take(property, 2 + (seed % 7))}                },
            },
        }
        super().__init__(name=self.name, metadata=self.metadata)

    def perform(self, **kwargs):
        return json.dumps(ROWS)
`;
  for (const text of await fc.sample(method, { seed, numRuns: Math.ceil(size / 500), unbiased: true }))
    if (source.length < size) source += text;
  return source;
}
