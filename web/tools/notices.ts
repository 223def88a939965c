// The licence of everything in the site, from what the bundler really took.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (...path: string[]) => readFileSync(join(...path), "utf8").trim();
const section = (title: string, text: string) =>
  `${title}\n${"=".repeat(title.length)}\n\n${text}\n`;

function packageSection(folder: string): string {
  const { name, version, license } = JSON.parse(read(folder, "package.json"));
  // Pyodide's package has no licence file, and holds more than Pyodide.
  const text = name === "pyodide" ? read("licences", "pyodide.txt") : licenceIn(folder);
  return section(`${name} ${version} (${license})`, text);
}

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled, but has no licence file.`);
  return read(folder, file);
}

export function notices(sources: Iterable<string>): string {
  const folders = [...sources].flatMap(
    (source) => source.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const packages = [...new Set(folders)].sort().map(packageSection);
  return [section("Sevens (MIT)", read("..", "LICENSE")), ...packages].join("\n\n");
}
