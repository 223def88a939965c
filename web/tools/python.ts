// Runs builder/trim.py inside Pyodide.
//   node tools/python.ts library FOLDER MODULES           packs the standard library
//   node tools/python.ts ours FOLDER MODULES LIBRARY      adds our modules to the one in that folder
//   node tools/python.ts readers FOLDER MODULES LIBRARY   packs the lab's file readers
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [job = "", folder = "", modules = "", library = ""] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL: job === "ours" ? join(library, "python.zip") : undefined,
  // Without debug ranges a traceback keeps its lines and loses only the columns.
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  fsInit: async (files, { sitePackages }) =>
    files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync("../builder/stand_ins.py")),
});
pyodide.mountNodeFS("/checkout", resolve(".."));
pyodide.mountNodeFS("/out", resolve(folder));
if (job === "readers") pyodide.mountNodeFS("/trimmed", resolve(library));

const PACK_LIBRARY = `
  booted = set(sys.modules)
  from builder import trim
  trim.pack_library(modules, booted, "/out/python.zip")`;
// Ours load before the packer gets the whole library, so a gap in the trimmed one stops the build.
const PACK_OURS = `
  for name in modules:
      __import__(name)
  loaded = list(sys.modules)
  sys.path.append("/checkout/web/node_modules/pyodide/python_stdlib.zip")
  from builder import trim
  trim.pack_ours(loaded, "/tmp/python.zip", "/out/archives")`;
const PACK_READERS = `
  from builder import trim
  trim.pack_readers(modules, "/out/libraries", "/trimmed/python.zip", "/out/archives")`;
try {
  pyodide.runPython(`
  import sys
  sys.path += ["/checkout", "/checkout/src"]
  modules = "${modules}".split()
  ${{ library: PACK_LIBRARY, ours: PACK_OURS, readers: PACK_READERS }[job]}`);
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's source above the traceback.
  console.error(String(error));
  process.exit(1);
}
if (job === "ours") {
  const packed = pyodide.FS.readFile("/tmp/python.zip");
  writeFileSync(join(folder, "python.zip.gz"), gzipSync(packed, { level: 9 }));
}
