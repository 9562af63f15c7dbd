/** The text of one of the project's files, or undefined if it is not there. Paths are relative as `filename` is. */
export type ReadFile = (path: string) => string | undefined;
