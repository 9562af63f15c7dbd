import { expect, test } from "vitest";
import { applyEdits } from "../../src/index.ts";
import { agentWith } from "../../src/rules/examples.ts";
import { completeArgument, describeArgument } from "../../src/service/arguments.ts";
import { createInspector } from "../../src/service/index.ts";

const inspect = await createInspector();

const parameters = `{"type": "object", "required": ["port"], "properties": {
            "port": {"type": "string", "description": "The port's name."}, "days": {"type": "integer"}}}`;

/** An agent whose `perform` has these lines, and the place of the `|` in them. */
function withCursor(body, after = "") {
  const perform = `def perform(self, **kwargs):\n${body.replace(/^/gm, "        ")}\n${after}`;
  const marked = agentWith({ parameters, perform });
  const source = marked.replace("|", "");
  return { source, offset: marked.indexOf("|"), model: inspect(source).analysis.model };
}

test.each([
  ['x = kwargs.get("|', 'x = kwargs.get("port"'],
  ['x = kwargs.get("|")', 'x = kwargs.get("port")'],
  ["x = kwargs.pop('p|o', 1)", "x = kwargs.pop('port', 1)"],
  ["x = kwargs[|]", 'x = kwargs["port"]'],
  ['x = kwargs.get(\n    "|', 'x = kwargs.get(\n    "port"'],
  ['if kwargs.get("|\nreturn 1', 'if kwargs.get("port"\nreturn 1'],
  ['args = kwargs\nx = args.get("|', 'args = kwargs\nx = args.get("port"'],
])("completes %j", (body, completed) => {
  const { source, offset, model } = withCursor(body);
  const { range, items } = completeArgument(model, offset);
  expect(items.map(({ label, detail }) => [label, detail])).toEqual([
    ["port", "The port's name."],
    ["days", undefined],
  ]);
  expect(applyEdits(source, [{ range, text: items[0].text }])).toBe(withCursor(completed).source);
});

test.each([
  ["return self.run(kwargs)", '    def run(self, args):\n        return args.get("|'],
  ["return run(kwargs)", 'def run(args):\n    return args["|'],
  ["return 1", '    def later(self, **kwargs):\n        return kwargs.get("|'],
])("completes in a function after %j", (body, after) => {
  const { offset, model } = withCursor(body, after);
  expect(completeArgument(model, offset).items).toHaveLength(2);
});

test.each([
  ['x = other.get("|'],
  ['x = self.kwargs.get("|'],
  ['# kwargs.get("|'],
  ["x = kwargs.get(ke|"],
  ['x = kwargs.get("port", "|'],
  ["return 1", 'def unrelated(**kwargs):\n    return kwargs.get("|'],
])("offers nothing in %j %j", (body, after) => {
  const { offset, model } = withCursor(body, after);
  expect(completeArgument(model, offset)).toBeUndefined();
});

test.each([
  ['return kwargs.get("po|rt")', ["`port` is a required argument.", "The port's name.", '{\n  "type": "string"\n}']],
  ['return kwargs["d|ays"]', ["`days` is an optional argument.", '{\n  "type": "integer"\n}']],
  ['return kwargs.get("oth|er")', undefined],
  ['return "po|rt"', undefined],
])("the hover in %j", (body, texts) => {
  const { offset, model } = withCursor(body);
  const answer = describeArgument(model, { file: model.module.file, start: offset, end: offset + 1 });
  expect(answer?.parts.map(({ text }) => text)).toEqual(texts);
});
