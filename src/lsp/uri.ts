// Between the protocol's URIs and the paths of this machine.
import { resolve } from "node:path";
import { URI } from "vscode-uri";

/** Undefined if the URI names no file that can be reached by a path, as that of an untitled document does. */
export function pathOf(uri: string): string | undefined {
  const parsed = parse(uri);
  if (parsed?.scheme.toLowerCase() !== "file") return undefined;
  const authority = parsed.authority.toLowerCase() === "localhost" ? "" : parsed.authority;
  // Only Windows has paths for the files of other machines.
  if (authority !== "" && process.platform !== "win32") return undefined;
  return resolve(parsed.with({ scheme: "file", authority }).fsPath);
}

export const uriOf = (path: string): string => URI.file(path).toString();

function parse(uri: string): URI | undefined {
  try {
    return URI.parse(uri, true);
  } catch {
    return undefined;
  }
}
