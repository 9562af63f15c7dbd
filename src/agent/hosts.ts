// The programs that load agent files. All that differs between them stands here.
import type { PythonVersion } from "../syntax/scan/version.ts";

export interface Host {
  pythonVersion: PythonVersion;
  /** Whether it loads the agents in subfolders too. */
  searchesSubfolders: boolean;
  /** The subfolders that such a search passes over. */
  skippedFolders: readonly string[];
}

const HOSTS = {
  brainstem: { pythonVersion: "3.11", searchesSubfolders: false, skippedFolders: [] },
  openrappter: {
    pythonVersion: "3.11",
    searchesSubfolders: true,
    skippedFolders: ["disabled_agents", "experimental_agents"],
  },
} satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

export const HOST_NAMES = Object.keys(HOSTS) as HostName[];

export const hostNamed = (name: HostName = "brainstem"): Host => HOSTS[name];
