import { createAnalyzer } from "../../src/index.ts";

export const analyzer = await createAnalyzer();

export const textAt = (source, { start, end }) => source.slice(start.offset, end.offset);

export const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);
