import { createStore, entries, promisifyRequest } from "idb-keyval";
import type { Database } from "./model/storage.ts";

/** The browser's IndexedDB, which unlike `localStorage` has room for a whole registry. */
export function browserDatabase(): Database {
  const withStore = createStore("agentmeta-playground", "records");
  // These are async so that a browser that refuses at once makes them reject, not throw.
  return {
    read: async () => entries<string>(withStore),
    write: async (records) =>
      withStore("readwrite", (store) => {
        for (const [id, record] of records) {
          if (record) store.put(record, id);
          else store.delete(id);
        }
        return promisifyRequest(store.transaction);
      }),
  };
}
