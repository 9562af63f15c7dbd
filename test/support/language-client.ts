// A client that talks to the built server over standard input and output.
import { spawn } from "node:child_process";
import { EventEmitter, on } from "node:events";
import { createProtocolConnection } from "vscode-languageserver-protocol/node";
import { COMMAND } from "./command.ts";

export async function startServer({ capabilities = {}, initializationOptions, settings, nodeOptions = [] } = {}) {
  const server = spawn(process.execPath, [...nodeOptions, COMMAND, "lsp", "--stdio"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const events = new EventEmitter();
  const notifications = [];
  const versions = new Map();
  for (const method of ["textDocument/publishDiagnostics", "window/showMessage"]) {
    connection.onNotification(method, (message) => {
      notifications.push(message);
      events.emit("message", message);
    });
  }
  connection.onRequest("workspace/configuration", () => [settings]);
  const watched = [];
  connection.onRequest("client/registerCapability", ({ registrations }) => {
    watched.push(
      ...registrations.flatMap(({ registerOptions }) => registerOptions.watchers).map(({ globPattern }) => globPattern),
    );
  });
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: null,
    capabilities,
    initializationOptions,
  });
  await connection.sendNotification("initialized", {});

  /** Sends a notification, and gives the next diagnostics of `uri` that `isAwaited` accepts. */
  async function notifyAndWait(method, parameters, uri, isAwaited = () => true) {
    const messages = on(events, "message");
    await connection.sendNotification(method, parameters);
    for await (const [message] of messages) if (message.uri === uri && isAwaited(message)) return message.diagnostics;
  }

  return {
    server,
    connection,
    notifications,
    /** The patterns that the server has asked to have watched. */
    watched,
    /** What was last published for `uri`. */
    latest: (uri) => notifications.findLast((message) => message.uri === uri)?.diagnostics,
    notifyAndWait,
    open(uri, text) {
      versions.set(uri, 1);
      return notifyAndWait(
        "textDocument/didOpen",
        { textDocument: { uri, languageId: "python", version: 1, text } },
        uri,
      );
    },
    /** For a document about which nothing may be published. */
    openQuietly(uri, text) {
      versions.set(uri, 1);
      return connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri, languageId: "python", version: 1, text },
      });
    },
    changeQuietly(uri, ...contentChanges) {
      versions.set(uri, versions.get(uri) + 1);
      const textDocument = { uri, version: versions.get(uri) };
      return connection.sendNotification("textDocument/didChange", { textDocument, contentChanges });
    },
    close: (uri) => connection.sendNotification("textDocument/didClose", { textDocument: { uri } }),
    tellOfChangeOnDisk: (uri) =>
      connection.sendNotification("workspace/didChangeWatchedFiles", { changes: [{ uri, type: 2 }] }),
    change(uri, ...contentChanges) {
      const version = versions.get(uri) + 1;
      versions.set(uri, version);
      return notifyAndWait(
        "textDocument/didChange",
        { textDocument: { uri, version }, contentChanges },
        uri,
        (message) => (message.version ?? version) === version,
      );
    },
    ask: (feature, uri, rest) => connection.sendRequest(`textDocument/${feature}`, { textDocument: { uri }, ...rest }),
    async stop() {
      await connection.sendRequest("shutdown");
      const exited = new Promise((resolve) => server.once("exit", resolve));
      await connection.sendNotification("exit");
      const status = await exited;
      connection.dispose();
      return status;
    },
  };
}

/** The range of the first `part` in `text`. */
export function rangeOf(text, part) {
  const positionAt = (offset) => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return { line: lines.length - 1, character: lines.at(-1).length };
  };
  return { start: positionAt(text.indexOf(part)), end: positionAt(text.indexOf(part) + part.length) };
}
