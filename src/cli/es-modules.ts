// `import()` does not work in code that main.ts has compiled, so the build keeps this module apart.

export const importTinypool = (): Promise<typeof import("tinypool")> => import("tinypool");

/** The server is a front end of its own, so it is started as a built file. */
export const startLanguageServer = (): Promise<void> => import(new URL("lsp.mjs", import.meta.url).href);
