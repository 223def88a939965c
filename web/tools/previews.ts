// Paints the picture that a shared link shows for each page: node tools/previews.ts FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { drawerFor } from "./drawing.ts";
import { slugs } from "./pages.ts";

const [folder = ""] = process.argv.slice(2);
// For the cards' ranks, so that no machine's own fonts come into it.
const font = readFileSync("node_modules/@fontsource/roboto/files/roboto-latin-700-normal.woff2");
const draw = await drawerFor("src/shell/pages/previews.tsx");

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const name of ["home", ...slugs()]) {
  const image = new Resvg(await draw({}, name), { font: { fontBuffers: [font] } }).render();
  writeFileSync(join(folder, `${name}.png`), image.asPng());
}
