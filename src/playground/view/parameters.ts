// The table of a tool's parameters.
import { element, type Child } from "./dom.ts";
import type { Part } from "./part.ts";

const MOST_ROWS = 300;
const MOST_OPTIONS = 40;
/** These have columns or rows of their own. */
const SHOWN_ELSEWHERE = new Set(["type", "description", "properties", "required", "items"]);

function typeOf(schema: Part): Child[] {
  if (schema.isUnknown) return [schema.show("type")];
  const types = schema.get("type").items.flatMap((type, index) => [index > 0 && " | ", type.show("type")]);
  const items = schema.get("items");
  return items.isUnknown || items.get("type").isPresent ? [...types, " of ", ...typeOf(items)] : types;
}

function constraintsOf(schema: Part): Child[] {
  const own = schema.keys.filter((key) => !SHOWN_ELSEWHERE.has(key));
  const shown = own.map((key) => {
    const values = key === "enum" ? schema.get(key).items : [schema.get(key)];
    const more = values.length > MOST_OPTIONS && `and ${values.length - MOST_OPTIONS} more`;
    return element(
      "span.constraint",
      key === "enum" ? "one of" : key,
      ...values.slice(0, MOST_OPTIONS).map((value) => value.show("literal")),
      more,
    );
  });
  return schema.keys.includes("items") ? [...shown, ...constraintsOf(schema.get("items"))] : shown;
}

/** Its own description, and those of a list's items. */
function descriptionsOf(schema: Part, label = ""): Child[] {
  const description = schema.get("description").show("text");
  const own = description && element("p", label && element("span.quiet", label), description);
  return schema.keys.includes("items") ? [own, ...descriptionsOf(schema.get("items"), "Each item:")] : [own];
}

/** A long name may break only after a dot or an underscore. */
const breakable = (name: string): Child[] =>
  name === "" ? ['""'] : name.split(/(?<=[._])/).flatMap((word) => [word, element("wbr")]);

function* rowsOf(schema: Part, prefix: string): Generator<HTMLElement> {
  const properties = schema.get("properties");
  const required = schema.get("required").items;
  if (properties.isUnknown && (prefix === "" || !schema.isUnknown)) {
    yield element("tr", element("th", prefix, properties.show("name")), element("td"), element("td"));
  }
  for (const name of properties.keys) {
    const property = properties.get(name);
    const need =
      required.find(({ value }) => value === name)?.show("required", "required") ??
      required.find((each) => each.isUnknown)?.show("doubtful", "required?");
    const details = property.isUnknown
      ? []
      : [...descriptionsOf(property), element("div.constraints", ...constraintsOf(property))];
    yield element(
      "tr",
      element("th", property.show("name", ...breakable(prefix + name)), need),
      element("td", ...typeOf(property)),
      element("td", ...details),
    );
    yield* rowsOf(property, `${prefix}${name}.`);
    if (property.keys.includes("items")) yield* rowsOf(property.get("items"), `${prefix}${name}[].`);
  }
}

export function parameterTable(parameters: Part): HTMLElement {
  const rows: HTMLElement[] = [];
  for (const row of rowsOf(parameters, "")) {
    if (rows.length < MOST_ROWS) rows.push(row);
    else return element("div", tableOf(rows), element("p.quiet", "The rest are in the tool below."));
  }
  return rows.length > 0 ? tableOf(rows) : element("p.quiet", "It declares none.");
}

const tableOf = (rows: HTMLElement[]): HTMLElement =>
  element(
    "table",
    element("thead", element("tr", ...["Name", "Type", "Details"].map((title) => element("th", title)))),
    element("tbody", ...rows),
  );
