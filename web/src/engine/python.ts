// Starts Pyodide on our trimmed library.
// First, because Pyodide compiles as it is imported.
import "./wasm-gc";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { download, importScript, siteUrl } from "./download";

/** From `snapshot` if that gives one. Otherwise afresh, and able to make one. */
export async function startPython(
  snapshot: Promise<Uint8Array | undefined>,
  onProgress: (fraction: number) => void,
): Promise<PyodideAPI> {
  const { wasm, glue, python, lockInfo } = ENGINE_FILES;
  const total = wasm.bytes + python.bytes;
  let arrived = 0;
  const onBytes = (count: number) => {
    arrived += count;
    onProgress(Math.min(1, arrived / total));
  };
  const interpreter = download(wasm, onBytes);
  const library = download(python, onBytes);
  const glueModule = importScript(glue);

  const compiled = supplyPyodide(
    WebAssembly.compileStreaming(interpreter.response.then(asWasm)),
    library.response.then(unpacked),
  );
  const started = snapshot.then((memory) =>
    loadPyodide({
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
      indexURL: new URL(".", siteUrl(wasm.name)).href,
      stdLibURL: siteUrl(python.name),
      lockFileContents: { info: lockInfo, packages: {} },
      createPyodideModule: async (settings) =>
        withoutEventLoop(await (await glueModule).default(settings)),
    }),
  );
  const downloaded = Promise.all([glueModule, interpreter.content, library.content]);
  try {
    return (await Promise.all([started, downloaded, compiled]))[0];
  } catch (error) {
    // A bad download makes the rest fail too, and is the reason worth giving.
    await Promise.allSettled([glueModule, interpreter.content, library.content]);
    await downloaded;
    throw error;
  }
}

/**
 * Pyodide reports no progress, compiles only once its script has run, and waits for ever if that
 * fails. So it is handed what we fetch and compile, and the promise returned here follows that.
 */
function supplyPyodide(
  compiling: Promise<WebAssembly.Module>,
  library: Promise<Response>,
): Promise<unknown> {
  globalThis.fetch = async (url) =>
    String(url) === siteUrl(ENGINE_FILES.python.name) ? library : new Response();
  return new Promise((resolve, reject) => {
    compiling.catch(reject);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const module = await compiling;
      const instance = WebAssembly.instantiate(module, imports);
      resolve(instance);
      return { module, instance: await instance };
    };
  });
}

/**
 * A snapshot expects Python to hold certain JavaScript objects. All but the first three belong to
 * the parts that builder/stand_ins.py replaces.
 */
function withoutEventLoop<Module extends { API: { getExpectedKeys(): unknown[] } }>(
  module: Module,
) {
  const { getExpectedKeys } = module.API;
  module.API.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
  return module;
}

/** One gzip stream over a plain zip is smaller than a compressed zip, and quicker to import from. */
function unpacked(response: Response): Response {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** Some hosts do not know the type. Otherwise keep the response: compiled code is cached on it. */
function asWasm(response: Response): Response {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return typed ? response : new Response(response.body, { headers });
}
