// Puts the site together: node tools/site.ts SITE PYTHON TABLES ICONS BROTLI PUZZLES LANGUAGES
// COURSE FIRST_ROLLS PREVIEWS READERS
// Each stage is told the hashed names from the one before: engine, worker, page, service worker.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { FOR_SUPPORTED_BROWSERS } from "./browsers.ts";
import { defined } from "./drawing.ts";
import { lazyScreens } from "./lazy-screens.ts";
import { notices } from "./notices.ts";
import { drawPages, liftStyles } from "./pages.ts";

const [site = "", python = "", tables = "", icons = "", brotli = "", puzzles = "", languages = ""] =
  process.argv.slice(2);
const [course = "", firstRolls = "", previews = "", readers = ""] = process.argv.slice(-4);
const HASHED = /^(assets|engine)\//;
const bundledSources = new Set<string>();

const nameIn = (folder: string, path: string) => relative(folder, path).replaceAll(sep, "/");
const readText = (path: string) => readFileSync(path, "utf8");

function hash(...contents: Buffer[]): string {
  const total = createHash("sha256");
  for (const content of contents) total.update(content);
  return total.digest("hex").slice(0, 12);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => nameIn(folder, join(entry.parentPath, entry.name)))
    .sort();
}

function write(name: string, content: Buffer | string): void {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}

function described(name: string): SiteFile {
  const content = readFileSync(join(site, name));
  const integrity = `sha256-${createHash("sha256").update(content).digest("base64")}`;
  return { name, bytes: content.length, integrity };
}

/** Copies a file into the site. `#` in its name stands for a hash of its content. */
function place(pattern: string, source: string): SiteFile {
  const content = readFileSync(source);
  const name = pattern.replace("#", hash(content));
  write(name, content);
  return described(name);
}

/** With a Brotli copy beside it, for a server that knows to send that. */
function placePyodide(pattern: string, source: string): SiteFile {
  const file = place(pattern, join("node_modules/pyodide", source));
  write(`${file.name}.br`, readFileSync(join(brotli, `${source}.br`)));
  return file;
}

/** The terminal reads these same files by name, so their hash goes in the query. */
function placeExtra(folder: string, name: string): SiteFile {
  const file = place(name, join(folder, name));
  return { ...file, name: `${name}?${new URLSearchParams({ integrity: file.integrity })}` };
}

async function bundle(entry: string, constants: object, options: BuildOptions) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: join(site, "assets"),
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    ...FOR_SUPPORTED_BROWSERS,
    charset: "utf8",
    legalComments: "none",
    define: defined(constants),
    ...options,
    plugins: [...FOR_SUPPORTED_BROWSERS.plugins, ...(options.plugins ?? [])],
    metafile: true,
  }).catch(() => process.exit(1));
  const outputs = Object.entries(metafile.outputs);
  for (const [, { inputs }] of outputs) {
    for (const source of Object.keys(inputs)) bundledSources.add(source);
  }
  const [path, output] = outputs.find(([, { entryPoint }]) => entryPoint === entry) ?? [];
  if (!path || !output) throw new Error(`esbuild wrote nothing for ${entry}.`);
  // The page's entry only settles the language, and then always goes on to the main script.
  const main = outputs.find(([, { entryPoint }]) => entryPoint === "src/main.tsx");
  const shared = [output, main?.[1]]
    .flatMap((each) => each?.imports ?? [])
    .filter(({ kind }) => kind === "import-statement");
  const chunks = new Set([...shared.map((chunk) => chunk.path), ...(main ? [main[0]] : [])]);
  // The entry's style sheet holds those of all its lazy screens too.
  for (const [other] of outputs) {
    if (other.endsWith(".css") && other !== output.cssBundle) rmSync(other);
  }
  return {
    script: nameIn(site, path),
    style: output.cssBundle ? nameIn(site, output.cssBundle) : "",
    chunks: [...chunks].map((chunk) => nameIn(site, chunk)),
  };
}

const engine: EngineFiles = {
  // Pyodide takes a folder, and asks for this very name in it.
  wasm: placePyodide("engine/#/pyodide.asm.wasm", "pyodide.asm.wasm"),
  // Not .mjs, which some hosts do not serve as JavaScript.
  glue: placePyodide("engine/pyodide-#.js", "pyodide.asm.mjs"),
  // Not .gz, which some hosts would have the browser unpack and some not.
  python: place("engine/python-#.bin", join(python, "python.zip.gz")),
  lockInfo: JSON.parse(readText("node_modules/pyodide/pyodide-lock.json")).info,
  extras: Object.fromEntries(
    [tables, puzzles, join(python, "archives"), join(readers, "archives")].flatMap((folder) =>
      filesIn(folder).map((name) => [name, placeExtra(folder, name)]),
    ),
  ),
};
const worker = await bundle(
  "src/engine/worker.ts",
  { ENGINE_FILES: engine },
  { external: ["node:*", "ws"] },
);
const rollFiles = filesIn(firstRolls).map((name) => readFileSync(join(firstRolls, name)));
const FIRST_ROLLS_FOLDER = `first-rolls/${hash(...rollFiles)}`;
cpSync(firstRolls, join(site, FIRST_ROLLS_FOLDER), { recursive: true });
const translations = filesIn(languages).map((name) => {
  const code = name.replace(".json", "");
  const source = join(languages, name);
  const file = place(`languages/${code}-#.json`, source);
  return { code, file, words: JSON.parse(readText(source)) };
});
const LANGUAGES = Object.fromEntries(
  translations.map(({ code, file, words }) => [code, { name: words.name, file }]),
);
const courses = filesIn(course).map((name) => {
  const code = name.replace(".bin", "");
  return { code, file: place(`course/${code}-#.bin`, join(course, name)) };
});
const COURSES = Object.fromEntries(courses.map(({ code, file }) => [code, file.name]));
const constants = { WORKER_SCRIPT: worker.script, LANGUAGES, COURSES, FIRST_ROLLS_FOLDER };
const early = await bundle("src/early.ts", constants, { format: "iife" });
const app = await bundle("src/boot.ts", constants, {
  splitting: true,
  plugins: [lazyScreens],
  loader: { ".svg": "dataurl" },
});

cpSync(icons, join(site, "icons"), { recursive: true });
cpSync(previews, join(site, "previews"), { recursive: true });
write("manifest.webmanifest", readText("manifest.webmanifest"));
write("notices.txt", notices(bundledSources, JSON.parse(readText(join(readers, "licences.json")))));

const policy: string = JSON.parse(readText("generated/policy.json"));
const bundles = {
  en: null,
  ...Object.fromEntries(translations.map(({ code, words }) => [code, words])),
};
const head = { policy, early: early.script, script: app.script, chunks: app.chunks };
const pages = await drawPages(bundles, head, constants);
const styles = Buffer.from(readText(join(site, app.style)) + liftStyles(pages));
const style = `assets/style-${hash(styles)}.css`;
rmSync(join(site, app.style));
write(style, styles);

const version = hash(
  ...filesIn(site).map((name) => readFileSync(join(site, name))),
  ...pages.map(({ html }) => Buffer.from(html)),
);
for (const { name, html } of pages) {
  write(name, html.replace("%VERSION%", version).replace("%STYLE%", style));
}

const pagesIn = (language: string) =>
  pages
    .filter(({ code, name }) => code === language && name !== "index.html")
    .map(({ name }) => described(name));
const files = filesIn(site).filter(
  (name) =>
    !/^(course|first-rolls|tables|puzzles|classroom|scorekeeper|languages|previews)\/|\/index\.html$|\.br$/.test(
      name,
    ),
);
const release: Release = {
  version,
  shell: files.filter((name) => !HASHED.test(name)).map(described),
  program: files.filter((name) => HASHED.test(name)).map(described),
  extras: Object.values(engine.extras).sort((a, b) => a.bytes - b.bytes),
  languages: Object.fromEntries(translations.map(({ code, file }) => [code, file])),
  pages: Object.fromEntries(Object.keys(bundles).map((code) => [code, pagesIn(code)])),
  courses: Object.fromEntries(courses.map(({ code, file }) => [code, file])),
};
await bundle(
  "src/offline/sw.ts",
  { RELEASE: release },
  { outdir: site, entryNames: "[name]", format: "iife" },
);
