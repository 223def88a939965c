// Draws the icons from icons/icon.svg: node tools/icons.ts FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [folder = ""] = process.argv.slice(2);
const rounded = readFileSync("icons/icon.svg", "utf8");
// A phone cuts its own shape from these, so the felt fills the square and the picture shrinks.
const square = (scale: number) =>
  rounded.replace('rx="112"', "").replace("scale(1)", `scale(${scale})`);

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
writeFileSync(join(folder, "icon.svg"), rounded);
for (const [name, svg, width] of [
  ["icon-192", rounded, 192],
  ["icon-512", rounded, 512],
  ["maskable-512", square(0.8), 512],
  ["apple-touch", square(0.95), 180],
] as const) {
  const image = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render();
  writeFileSync(join(folder, `${name}.png`), image.asPng());
}
