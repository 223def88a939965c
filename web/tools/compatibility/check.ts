// Fails on what a supported browser lacks: node tools/compatibility/check.ts FOLDER TSCONFIG...
import { globSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { scriptGaps } from "./scripts.ts";
import { styleGaps } from "./styles.ts";

const [folder = "", ...configs] = process.argv.slice(2).map((path) => resolve(path));
const isOurs = (file: string) => resolve(file).startsWith(folder + sep);

const gaps = [
  ...globSync("**/*.css", { cwd: folder }).flatMap((file) => styleGaps(resolve(folder, file))),
  ...configs.flatMap((config) => scriptGaps(config, isOurs)),
];
const lines = gaps.map(
  ({ file, feature, browsers }) =>
    `${relative(folder, file)}: ${feature} is not in ${browsers.join(", ")}`,
);
for (const line of new Set(lines)) console.log(line);
process.exitCode = gaps.length ? 1 : 0;
