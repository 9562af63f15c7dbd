// The controls for the options of the check.
import { HOST_NAMES, hostNamed, type HostName } from "../../agent/hosts.ts";
import { PYTHON_VERSIONS, type PythonVersion } from "../../syntax/scan/version.ts";
import { PROVIDERS, type Provider } from "../../tool/providers.ts";
import type { Workspace } from "../model/workspace.ts";
import { byId } from "./dom.ts";

const choices = (names: readonly string[]): HTMLOptionElement[] => names.map((name) => new Option(name));

export function setUpOptions(workspace: Workspace): void {
  const [host, python, provider, registry] = [byId("host"), byId("python"), byId("provider"), byId("registry")];
  const hostsPython = new Option("", "");
  host.append(...choices(HOST_NAMES));
  python.append(hostsPython, ...choices(PYTHON_VERSIONS));
  provider.append(new Option("any", ""), ...choices(PROVIDERS));

  const show = (): void => {
    const { options } = workspace.session;
    host.value = options.host;
    python.value = options.pythonVersion ?? "";
    provider.value = options.provider ?? "";
    registry.checked = options.registry;
    hostsPython.text = `${hostNamed(options.host).pythonVersion} (host)`;
  };
  const take = (): void => {
    const options = {
      host: host.value as HostName,
      pythonVersion: (python.value || undefined) as PythonVersion | undefined,
      provider: (provider.value || undefined) as Provider | undefined,
      registry: registry.checked,
    };
    workspace.update({ options });
  };
  for (const control of [host, python, provider, registry]) control.addEventListener("change", take);
  workspace.subscribe(({ session }) => session?.options && show());
  show();
}
