// Runs the app's own components at build time, each time in a fresh stand-in for a browser.
import { Script } from "node:vm";
import { build } from "esbuild";
import { Window } from "happy-dom";

export const defined = (constants: object) =>
  Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );

/** Returns a way to call the `draw` that `entry` exports. `marks` are the page's data attributes. */
export async function drawerFor(entry: string, constants: object = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    globalName: "drawer",
    define: defined(constants),
    loader: { ".css": "empty", ".svg": "dataurl" },
    external: ["@observablehq/plot"],
  });
  const script = new Script(`${outputFiles[0]?.text}; drawer`, { filename: entry });
  return async (marks: Record<string, string>, ...args: unknown[]): Promise<string> => {
    const window = new Window({ url: "http://localhost/" });
    Object.assign(window.document.documentElement.dataset, marks);
    try {
      return await script.runInContext(window).draw(...args);
    } finally {
      await window.happyDOM.close();
    }
  };
}
