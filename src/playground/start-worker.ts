import { wrap } from "comlink";
import type { RemoteChecker } from "./model/checks.ts";

/** The build puts the worker's code into the page, since a page that is opened from disk cannot load a worker's file. */
export function startWorker(code: string): Promise<RemoteChecker> {
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  return new Promise((resolve, reject) => {
    worker.addEventListener("error", () => reject(new Error("The page could not start its worker.")));
    wrap<() => RemoteChecker>(worker)().then(resolve, reject);
  });
}
