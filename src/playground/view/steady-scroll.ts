/** Keeps the place that the user scrolled to, even if the contents are too short to have it for a while. */
export class SteadyScroll {
  private wanted = 0;
  private reached = 0;

  constructor(private readonly scroller: HTMLElement) {}

  /** Runs `change`, which may replace the contents. */
  across(change: () => void): void {
    const { scroller } = this;
    if (scroller.scrollTop !== this.reached) this.wanted = scroller.scrollTop;
    change();
    scroller.scrollTop = this.wanted;
    this.reached = scroller.scrollTop;
  }

  reset(): void {
    this.scroller.scrollTop = this.wanted = this.reached = 0;
  }
}
