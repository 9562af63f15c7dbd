/** The page follows the system's theme until the button is pressed. */
export function setUpTheme(toggle: HTMLElement): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const isDark = (): boolean => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = (): void => toggle.setAttribute("aria-pressed", String(isDark()));
  toggle.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    show();
  });
  system.addEventListener("change", show);
  show();
}
