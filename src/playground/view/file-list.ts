// All the opened files, each as a tile with its verdict.
import { counted } from "../../text/wording.ts";
import type { Checks } from "../model/checks.ts";
import type { WorkFile } from "../model/file.ts";
import { FILTERS, isListed, matches, rowsOf, type Filter, type Row } from "../model/listing.ts";
import type { Workspace } from "../model/workspace.ts";
import { button, byId, fill, onClick } from "./dom.ts";
import type { Navigator } from "./navigator.ts";
import { skippedGroups, skippedSummary, type LeftOut } from "./skipped.ts";
import { Tile } from "./tile.ts";
import { chip, showStatus } from "./widgets.ts";

export class FileList {
  private readonly tiles = new WeakMap<WorkFile, Tile>();
  private readonly filterButtons = new Map<Filter, HTMLElement>();
  private filter: Filter = "All";
  private isShown = false;
  /** On a narrow screen it is the page that scrolls. */
  private place = { list: 0, page: 0 };

  constructor(
    private readonly workspace: Workspace,
    private readonly checks: Checks,
    private readonly navigator: Navigator,
  ) {
    for (const filter of Object.keys(FILTERS) as Filter[]) {
      const choose = (): void => {
        this.filter = filter;
        this.renderFromTop();
      };
      this.filterButtons.set(filter, button("filter", choose));
    }
    fill(byId("filters"), ...this.filterButtons.values());
    byId("search").addEventListener("input", () => this.renderFromTop());
    byId("skipped").addEventListener("toggle", () => this.renderSkippedPaths());
    onClick(byId("close-all"), () => navigator.close(workspace.files.filter(({ origin }) => origin !== "example")));
  }

  /** Comes back to where it was left, with the focus on the tile of the file that was just shown. */
  show(previous: WorkFile | undefined): void {
    this.isShown = true;
    byId("list").hidden = false;
    this.render();
    byId("scroller").scrollTop = this.place.list;
    scrollTo(0, this.place.page);
    if (previous) this.tiles.get(previous)?.button.focus();
  }

  hide(): void {
    if (this.isShown) this.place = { list: byId("scroller").scrollTop, page: scrollY };
    this.isShown = false;
    byId("list").hidden = true;
  }

  /** So that newly opened files are not hidden by an earlier search. */
  clearFilters(): void {
    this.filter = "All";
    byId("search").value = "";
  }

  render(): void {
    if (!this.isShown) return;
    const rows = rowsOf(this.workspace, this.checks);
    const query = byId("search").value;
    const found = rows.filter((row) => matches(row, query));
    const shown = found.filter(FILTERS[this.filter]);
    this.renderTiles(shown);
    for (const [filter, control] of this.filterButtons) {
      control.textContent = `${filter} ${found.filter(FILTERS[filter]).length}`;
      control.ariaPressed = String(filter === this.filter);
    }
    const whyEmpty = rows.length > 0 ? "No file matches." : "None of the open files holds an agent or a tool.";
    byId("no-match").textContent = shown.length > 0 ? "" : whyEmpty;
    this.renderStatus(rows);
    this.renderSkipped();
  }

  private renderFromTop(): void {
    this.render();
    byId("scroller").scrollTop = 0;
  }

  /** Tiles that stay are not moved, since moving one would take the focus from it. */
  private renderTiles(rows: Row[]): void {
    const list = byId("tiles");
    const items = new Set(rows.map((row) => this.tileFor(row).item));
    for (const item of Array.from(list.children)) if (!items.has(item as HTMLElement)) item.remove();
    let next = list.firstElementChild;
    for (const item of items) {
      if (item === next) next = next.nextElementSibling;
      else list.insertBefore(item, next);
    }
  }

  private tileFor(row: Row): Tile {
    const tile = this.tiles.get(row.file) ?? new Tile(() => this.navigator.go(row.file));
    this.tiles.set(row.file, tile);
    tile.draw(row);
    return tile;
  }

  private renderStatus(rows: Row[]): void {
    const { backlog } = this.checks;
    byId("status").ariaBusy = String(backlog > 0);
    if (backlog > 0) return showStatus(`Checking, with ${counted(backlog, "file")} to go…`);
    const tallies = [
      { level: "error", words: "with errors", count: rows.filter(FILTERS.Errors).length },
      { level: "warning", words: "with warnings", count: rows.filter(FILTERS.Warnings).length },
      { level: "ok", words: "fine", count: rows.filter(FILTERS.Fine).length },
    ] as const;
    showStatus(...tallies.map(({ level, words, count }) => count > 0 && chip({ level, text: `${count} ${words}` })));
  }

  private skipped(): LeftOut[] {
    const { workspace, checks } = this;
    const passedOver = workspace.files.filter((file) => file.origin === "found" && !isListed(file, checks));
    return [...passedOver.map(({ key }) => ({ path: key, reason: "no-tool" as const })), ...workspace.session.skipped];
  }

  private renderSkipped(): void {
    const skipped = this.skipped();
    const summary = skippedSummary(skipped);
    byId("skipped").hidden = skipped.length === 0;
    if (byId("skipped-summary").textContent === summary) return;
    byId("skipped-summary").textContent = summary;
    this.renderSkippedPaths();
  }

  private renderSkippedPaths(): void {
    if (!byId("skipped").open) return;
    const openerOf = (path: string): (() => void) | undefined => {
      const file = this.workspace.get(path);
      return file && (() => this.navigator.go(file));
    };
    fill(byId("skipped-paths"), ...skippedGroups(this.skipped(), openerOf));
  }
}
