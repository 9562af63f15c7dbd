// Lists what is dropped. Browsers give a folder in two ways: only Chromium has handles, and its entries cannot be
// read by a page that was opened from disk.
import { whyFolderIsSkipped } from "../../project/file-choice.ts";
import type { Offered } from "../model/folder-search.ts";

type Dropped = { name: string } & ({ blob(): Promise<Blob> } | { children(): Promise<Dropped[]> });

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

function fromHandle(handle: FileSystemHandle): Dropped {
  const { name } = handle;
  if (handle.kind === "file") return { name, blob: () => (handle as FileSystemFileHandle).getFile() };
  const children = async (): Promise<Dropped[]> => {
    const found: Dropped[] = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values()) found.push(fromHandle(child));
    return found;
  };
  return { name, children };
}

function fromEntry(entry: FileSystemEntry): Dropped {
  const { name } = entry;
  if (entry.isFile)
    return { name, blob: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) };
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, of which the last is empty.
  const children = async (): Promise<Dropped[]> => {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    return batch.length > 0 ? [...batch.map(fromEntry), ...(await children())] : [];
  };
  return { name, children };
}

async function fromItem(item: Item): Promise<Dropped> {
  const [file, entry] = [item.getAsFile()!, item.webkitGetAsEntry()];
  if (!entry?.isDirectory) return { name: file.name, blob: () => Promise.resolve(file) };
  const handle = await item.getAsFileSystemHandle?.();
  return handle ? fromHandle(handle) : fromEntry(entry);
}

async function filesIn(item: Dropped, folder = ""): Promise<Offered[]> {
  const path = folder + item.name;
  if ("blob" in item) return [{ path, blob: () => item.blob() }];
  const unlisted = { path: `${path}/`, blob: () => Promise.reject(new Error("The folder cannot be listed.")) };
  // No search enters these, and they can be vast.
  if (folder !== "" && whyFolderIsSkipped(item.name)) return [unlisted];
  const children = await item.children().catch(() => undefined);
  if (!children) return [unlisted];
  const marker = folder === "" ? undefined : children.find(({ name }) => name === "pyvenv.cfg");
  return (await Promise.all((marker ? [marker] : children).map((child) => filesIn(child, `${path}/`)))).flat();
}

/** An item can be asked for its contents only while the event lasts, so this must be called before any wait. */
export async function filesDropped({ items }: DataTransfer): Promise<Offered[]> {
  const dropped = await Promise.all([...items].filter(({ kind }) => kind === "file").map(fromItem));
  return (await Promise.all(dropped.map((item) => filesIn(item)))).flat();
}
