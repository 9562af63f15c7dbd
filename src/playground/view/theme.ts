import type { Workspace } from "../model/workspace.ts";
import { byId } from "./dom.ts";

/** The page follows the system's theme until the button is pressed. */
export function setUpTheme(workspace: Workspace): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = (): boolean => (workspace.session.theme ? workspace.session.theme === "dark" : system.matches);
  const show = (): void => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    byId("theme").ariaPressed = String(isDark());
  };
  byId("theme").addEventListener("click", () => {
    workspace.update({ theme: isDark() ? "light" : "dark" });
    show();
  });
  system.addEventListener("change", show);
  show();
}
