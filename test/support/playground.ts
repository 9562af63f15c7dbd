// The playground's model with no page: the checker is called directly, and the database is a map.
import { Checks } from "../../src/playground/model/checks.ts";
import { readOffered } from "../../src/playground/model/opening.ts";
import { Workspace } from "../../src/playground/model/workspace.ts";
import { Checker } from "../../src/playground/worker/checker.ts";
import { createInspector } from "../../src/service/index.ts";

const inspector = await createInspector();

/** `checked` lists the keys of the files that were checked, in order. */
export function startModel(workspace = new Workspace()) {
  const local = new Checker(inspector);
  const checked = [];
  const callOf =
    (name) =>
    async (...given) => {
      if (name === "check") checked.push(given[0]);
      return structuredClone(local[name](...structuredClone(given)));
    };
  const checks = new Checks(workspace, new Proxy({}, { get: (_, name) => callOf(name) }));

  /** Takes contents by path, as an object or as pairs. */
  async function open(files) {
    const pairs = Array.isArray(files) ? files : Object.entries(files);
    const offered = pairs.map(([path, contents]) => ({ path, blob: async () => new Blob([contents]) }));
    const opened = workspace.open(await readOffered(offered, checks.checker));
    await checks.settled();
    return opened;
  }

  async function edit(key, change) {
    const file = workspace.get(key);
    workspace.edit(file, typeof change === "string" ? change : change(file.draft));
    await checks.settled();
  }

  const codesIn = (key) => checks.diagnosticsOf(workspace.get(key)).map(({ code }) => code);
  const keys = () => workspace.files.map(({ key }) => key);
  return { workspace, checks, checked, open, edit, codesIn, keys };
}

export function memoryDatabase(entries = []) {
  const records = new Map(entries);
  const database = {
    records,
    isFull: false,
    read: async () => structuredClone([...records]),
    async write(written) {
      if (database.isFull) throw new Error("The quota is exceeded.");
      for (const [id, record] of structuredClone(written)) {
        if (record) records.set(id, record);
        else records.delete(id);
      }
    },
  };
  return database;
}
