// One view of the two ways in which browsers give a dropped folder. Only Chromium has handles, and its entries
// cannot be read by a page that was opened from disk.

export type Dropped = { name: string } & ({ file(): Promise<File> } | { children(): Promise<Dropped[]> });

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

function fromHandle(handle: FileSystemHandle): Dropped {
  const { name } = handle;
  if (handle.kind === "file") return { name, file: () => (handle as FileSystemFileHandle).getFile() };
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
    return { name, file: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) };
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, of which the last is empty.
  const children = async (): Promise<Dropped[]> => {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    return batch.length > 0 ? [...batch.map(fromEntry), ...(await children())] : [];
  };
  return { name, children };
}

/** A dropped item can be asked for its contents only while the event lasts, so this does not wait before it asks. */
export function droppedIn({ items }: DataTransfer): Promise<Dropped[]> {
  const take = async (item: Item): Promise<Dropped> => {
    const [file, entry] = [item.getAsFile()!, item.webkitGetAsEntry()];
    if (!entry?.isDirectory) return { name: file.name, file: () => Promise.resolve(file) };
    const handle = await item.getAsFileSystemHandle?.();
    return handle ? fromHandle(handle) : fromEntry(entry);
  };
  return Promise.all([...items].filter(({ kind }) => kind === "file").map(take));
}
