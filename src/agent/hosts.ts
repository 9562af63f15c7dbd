// The programs that load agent files. All that differs between them stands here.
import type { ImportLayout } from "../project/module-finder.ts";
import type { PythonVersion } from "../syntax/scan/version.ts";
import { words } from "../text/wording.ts";

export const BASE_NAME = "BasicAgent";

export interface Host {
  pythonVersion: PythonVersion;
  /** Whether it loads the agents in subfolders too. */
  searchesSubfolders: boolean;
  /** The subfolders that such a search passes over. */
  skippedFolders: readonly string[];
  /** Which of two files keeps a tool name that both have. */
  firstNameWins: boolean;
  /** Whether it also makes the agent classes that a file only imports. */
  loadsImportedClasses: boolean;
  /** Whether it sends what an agent's `to_tool` gives. Otherwise it reads `name` and `metadata` itself. */
  callsToTool: boolean;
  /** Whether it runs pip for a module that is missing. */
  installsPackages: boolean;
  imports: ImportLayout;
  base: {
    /** Whether `__init__` has defaults for the name and the metadata. */
    hasDefaults: boolean;
    /** Its other methods and attributes, which are not modelled. */
    methods: readonly string[];
    attributes: readonly string[];
  };
}

const BASE_MODULES = {
  basic_agent: [BASE_NAME],
  "agents.basic_agent": [BASE_NAME],
  "openrappter.agents.basic_agent": [BASE_NAME],
};

const HOSTS = {
  // From brainstem.py in kody-w/rapp-installer.
  brainstem: {
    pythonVersion: "3.11",
    searchesSubfolders: false,
    skippedFolders: [],
    firstNameWins: true,
    loadsImportedClasses: false,
    callsToTool: true,
    installsPackages: true,
    imports: {
      path: ["", "../"],
      packages: {
        agents: { folders: [""] },
        openrappter: { folders: ["../"] },
        "openrappter.agents": { folders: [""] },
        utils: { folders: ["../utils/"] },
      },
      supplied: {
        ...BASE_MODULES,
        "utils.azure_file_storage": ["AzureFileStorageManager"],
        "utils.dynamics_storage": ["DynamicsStorageManager"],
        "utils.storage_factory": ["get_storage_manager"],
      },
      installed: words("dotenv flask flask_cors local_storage pyzipper requests"),
    },
    base: { hasDefaults: true, methods: ["perform", "system_context"], attributes: [] },
  },
  // From python/openrappter/brainstem.py in kody-w/openrappter.
  openrappter: {
    pythonVersion: "3.11",
    searchesSubfolders: true,
    skippedFolders: ["disabled_agents", "experimental_agents"],
    firstNameWins: false,
    loadsImportedClasses: true,
    callsToTool: false,
    installsPackages: false,
    imports: {
      path: [],
      packages: {
        // A file in a subfolder does not show where the agents' folder begins.
        agents: { folders: [""], isOpen: true },
        openrappter: { folders: [], isOpen: true },
        "openrappter.agents": { folders: [], isOpen: true },
        utils: { folders: [] },
      },
      supplied: { ...BASE_MODULES, "utils.azure_file_storage": ["AzureFileStorageManager"] },
      installed: ["openrappter"],
    },
    base: {
      hasDefaults: false,
      methods: words("perform execute get_signal slosh slush_out"),
      attributes: words(`context storage_manager last_data_slush breadcrumbs max_breadcrumbs signal_utility signal_decay
        auto_suppress_threshold slosh_filter slosh_preferences slosh_privacy slosh_debug on_slosh_debug _user_guid
        _storage_manager`),
    },
  },
} satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

export const HOST_NAMES = Object.keys(HOSTS) as HostName[];

export const hostNamed = (name: HostName = "brainstem"): Host => HOSTS[name];
