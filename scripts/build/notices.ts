import { readdirSync, readFileSync } from "node:fs";

/** The licences of the packages in these bundles, which must travel with their code. */
export function noticesFor(bundles) {
  const folders = new Set(["node_modules/tree-sitter-python", ...bundles.flatMap(({ packages }) => packages)]);
  const notices = [...folders]
    .toSorted((a, b) => a.localeCompare(b, "en"))
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
      return [
        `## ${name} ${version} (${license})`,
        ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8").trim()),
      ].join("\n\n");
    });
  return `# Third-party notices\n\n${notices.join("\n\n")}\n`;
}
