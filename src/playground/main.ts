// Puts the page together: the stored workspace, the worker that checks it, and the views.
import { App } from "./app.ts";
import { browserDatabase } from "./database.ts";
import { Checks } from "./model/checks.ts";
import { Storage } from "./model/storage.ts";
import { startWorker } from "./start-worker.ts";
import { byId } from "./view/dom.ts";
import { setUpOptions } from "./view/options.ts";
import { setUpTheme } from "./view/theme.ts";
import { showStatus } from "./view/widgets.ts";

const STORAGE_WARNINGS = {
  working: "",
  refused: "This browser refuses to store your work, so save each file before you leave the page.",
  newer: "A newer playground has stored work here. This one leaves it alone, so save each file before you leave.",
};

function guardWork(storage: Storage): void {
  const showWarning = (): void => {
    const warning = STORAGE_WARNINGS[storage.state];
    if (byId("storage").textContent !== warning) byId("storage").textContent = warning;
  };
  storage.onStateChange = showWarning;
  showWarning();
  addEventListener("beforeunload", (event) => storage.isWorkAtRisk && event.preventDefault());
}

async function openStorage(): Promise<Storage> {
  const storage = await Storage.open(browserDatabase());
  setUpTheme(storage.workspace);
  setUpOptions(storage.workspace);
  guardWork(storage);
  return storage;
}

async function start(): Promise<void> {
  const [{ workspace }, checker] = await Promise.all([openStorage(), startWorker(byId("worker").textContent)]);
  new App(workspace, new Checks(workspace, checker)).start();
}

start().catch((error: Error) => showStatus(error.message));
