// The licence of everything in the site, from what the bundler took.
import { existsSync, readdirSync, readFileSync } from "node:fs";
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

/** Some packages, d3's among them, come with their dependencies built in, unseen by the bundler. */
function withDependencies(bundled: string[]): string[] {
  const folders = new Set(bundled);
  for (const folder of folders) {
    const { name, dependencies = {} } = JSON.parse(read(folder, "package.json"));
    // Pyodide's are for Node.js, and its own section covers what is inside it.
    if (name === "pyodide") continue;
    for (const dependency of Object.keys(dependencies)) {
      const nested = `${folder}/node_modules/${dependency}`;
      folders.add(existsSync(nested) ? nested : `node_modules/${dependency}`);
    }
  }
  return [...folders];
}

/** `pythonLicences` are the texts for the Python libraries, by name and version. */
export function notices(sources: Iterable<string>, pythonLicences: Record<string, string>): string {
  const folders = [...sources].flatMap(
    (source) => source.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const packages = withDependencies(folders).sort().map(packageSection);
  const libraries = Object.entries(pythonLicences).map(([name, text]) => section(name, text));
  return [section("Sevens (MIT)", read("..", "LICENSE")), ...packages, ...libraries].join("\n\n");
}
