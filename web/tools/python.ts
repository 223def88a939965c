// Runs builder/trim.py inside Pyodide.
//   node tools/python.ts FOLDER MODULES            packs the standard library
//   node tools/python.ts FOLDER MODULES LIBRARY    adds our modules to the one in that folder
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [folder = "", modules = "", library] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL: library && join(library, "python.zip"),
  // Without debug ranges a traceback keeps its lines and loses only the columns.
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  fsInit: async (files, { sitePackages }) =>
    files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync("../builder/stand_ins.py")),
});
pyodide.mountNodeFS("/checkout", resolve(".."));

const PACK_LIBRARY = `
  booted = set(sys.modules)
  from builder import trim
  trim.pack_library(modules, booted, "/tmp/python.zip")`;
// Ours load before the packer gets the whole library, so a gap in the trimmed one stops the build.
const PACK_OURS = `
  for name in modules:
      __import__(name)
  loaded = list(sys.modules)
  sys.path.append("/checkout/web/node_modules/pyodide/python_stdlib.zip")
  from builder import trim
  trim.pack_ours(loaded, "/tmp/python.zip", "/tmp/lab.zip")`;
try {
  pyodide.runPython(`
  import sys
  sys.path += ["/checkout", "/checkout/src"]
  modules = "${modules}".split()
  ${library ? PACK_OURS : PACK_LIBRARY}`);
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's source above the traceback.
  console.error(String(error));
  process.exit(1);
}
const archive = pyodide.FS.readFile("/tmp/python.zip");
if (library) {
  writeFileSync(join(folder, "python.zip.gz"), gzipSync(archive, { level: 9 }));
  mkdirSync(join(folder, "lab/tables"), { recursive: true });
  writeFileSync(join(folder, "lab/tables/lab.bin"), pyodide.FS.readFile("/tmp/lab.zip"));
} else writeFileSync(join(folder, "python.zip"), archive);
