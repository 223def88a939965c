// WebKit's wasm-gc crashes the tab on iOS 18 (pyodide#5428, WebKit bug 293113). Pyodide has two
// small modules that use it, and does without each if it fails to compile. So here they fail.
import { WITHOUT_WASM_GC } from "./messages";

const THEIR_EXPORTS = /trampoline_call|JsvError_Check/;

function refuseTheirs(bytes: AllowSharedBufferSource): void {
  if (THEIR_EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("This device is kept off wasm-gc.");
  }
}

if (self.name === WITHOUT_WASM_GC) {
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseTheirs(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      refuseTheirs(bytes);
      return new Module(bytes);
    },
  });
}
