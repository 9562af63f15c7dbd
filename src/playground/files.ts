// Reads what the user picks or drops. A file that is named is always read; a folder is searched for agent files.
import { isNamedLikeAgent } from "../agent/file-names.ts";
import { toDiagnostic, type Diagnostic } from "../text/diagnostic.ts";
import { decodeSource } from "../text/encoding.ts";
import { LineIndex } from "../text/line-index.ts";
import { MOST_BYTES } from "../text/size-limit.ts";
import { SourceFile } from "../text/source-file.ts";
import { offsets, spanOf } from "../text/span.ts";
import { droppedIn, type Dropped } from "./dropped.ts";

export interface OpenedFile {
  path: string;
  source: string;
  /** Why it could not be read. */
  fault?: Diagnostic | undefined;
}

const isWantedInFolder = (path: string): boolean => isNamedLikeAgent(path) && !isSkipped(path);
const isSkipped = (path: string): boolean => /\/(?:\.git|node_modules|site-packages)(?:\/|$)/.test(path);

/** The editor has LF alone, and offsets must agree with it. */
const withLf = (text: string): string => text.replace(/\r\n?/g, "\n");

function unreadable(path: string, error: unknown): OpenedFile {
  const message = `This could not be read: ${String(error)}`;
  return {
    path,
    source: "",
    fault: toDiagnostic({ code: "encoding-error", severity: "error", message, at: spanOf(new SourceFile(""), 0, 0) }),
  };
}

async function read(path: string, file: File): Promise<OpenedFile> {
  try {
    const { text, error } = await decodeSource(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()));
    const source = withLf(text);
    const start = withLf(text.slice(0, error?.range.start.offset ?? 0)).length;
    return {
      path,
      source,
      fault: error && { ...error, range: new LineIndex(source).range(offsets(start, start)) },
    };
  } catch (error) {
    return unreadable(path, error);
  }
}

export function readPicked(files: File[]): Promise<OpenedFile[]> {
  const wanted = files.filter(({ webkitRelativePath: path }) => path === "" || isWantedInFolder(path));
  return Promise.all(wanted.map((file) => read(file.webkitRelativePath || file.name, file)));
}

async function readTree(path: string, item: Dropped): Promise<OpenedFile[]> {
  try {
    if ("file" in item) return [await read(path, await item.file())];
    const below = (await item.children()).map((child) => ({ child, at: `${path}/${child.name}` }));
    const wanted = below.filter(({ child, at }) => ("file" in child ? isWantedInFolder(at) : !isSkipped(at)));
    return (await Promise.all(wanted.map(({ child, at }) => readTree(at, child)))).flat();
  } catch (error) {
    return [unreadable(path, error)];
  }
}

/** Must be called while the drop event lasts. */
export async function readDropped(transfer: DataTransfer): Promise<OpenedFile[]> {
  const items = await droppedIn(transfer);
  return (await Promise.all(items.map((item) => readTree(item.name, item)))).flat();
}
