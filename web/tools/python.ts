// Runs builder/trim.py inside Pyodide.
//   node tools/python.ts FOLDER MODULES            packs the standard library
//   node tools/python.ts FOLDER MODULES LIBRARY    adds our modules to the one in that folder
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [folder = "", modules = "", library] = process.argv.slice(2);
const pyodide = await loadPyodide({
  stdLibURL: library && join(library, "python.zip"),
  // Without debug ranges a traceback keeps its lines and loses only the columns.
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/checkout", resolve(".."));
try {
  pyodide.runPython(`
    import sys
    sys.path.append("/checkout")
    from builder import trim
    trim.${library ? "pack_ours" : "pack_library"}("${modules}".split(), "/tmp/python.zip")
  `);
} catch (error) {
  // Left uncaught, Node would print a megabyte of Pyodide's source above the traceback.
  console.error(String(error));
  process.exit(1);
}
const archive = pyodide.FS.readFile("/tmp/python.zip");
if (library) writeFileSync(join(folder, "python.zip.gz"), gzipSync(archive, { level: 9 }));
else writeFileSync(join(folder, "python.zip"), archive);
