import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { URI } from "vscode-uri";
import { folderWith } from "../support/fixtures.ts";
import { startServer } from "../support/language-client.ts";

export const brief = (diagnostics) => diagnostics?.map(({ code, severity }) => `${code} ${severity}`);

/** A server that must end cleanly when the test does. */
export async function start(options) {
  const client = await startServer(options);
  onTestFinished(async () => expect(await client.stop()).toBe(0));
  return client;
}

/** A new folder with these files, and the path and URI of a file in it. */
export function projectWith(files) {
  const folder = folderWith(files);
  return { folder, path: (name) => join(folder, name), uri: (name) => URI.file(join(folder, name)).toString() };
}

/** For what the server does in its own time. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
