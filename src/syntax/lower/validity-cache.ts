/** @deprecated It has no effect: every check now passes over the lines whose shapes are known. */
export class ValidityCache {
  constructor(private readonly earlier: ReadonlySet<string> = new Set()) {}

  cleanPieces(): ReadonlySet<string> {
    return this.earlier;
  }
}
