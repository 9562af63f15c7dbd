// The settings files of an opened folder.
import { SettingsLookup } from "../../rules/settings-lookup.ts";

const join = (folder: string, path: string): string => (folder === "" ? path : `${folder}/${path}`);

/** `texts` has the files by their paths. The page's paths all start from one place, so each counts as absolute. */
export const settingsAmong = (texts: ReadonlyMap<string, string>): SettingsLookup =>
  new SettingsLookup({
    dirname: (path) => path.slice(0, Math.max(0, path.lastIndexOf("/"))),
    join,
    resolve: (...paths) => paths.reduce(join),
    pathBelow: (folder, path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined),
    read: (path) => texts.get(path),
  });
