// The CSS features that a style sheet still uses once it has been lowered.
import type { Identifier } from "@mdn/browser-compat-data";
import { type Block, type CssNode, type Declaration, parse, walk } from "css-tree";
import { loweredCss } from "../browsers.ts";
import { data, type Gap, lacking } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** A browser that lacks one of these loses nothing that a player needs. */
const HARMLESS = [
  "page",
  "cursor",
  "text-wrap",
  "scrollbar-color",
  "scrollbar-width",
  "forced-color-adjust",
  "-webkit-tap-highlight-color",
];

/** Functions are filed under the type that they make, such as `color`, at any depth. */
function functionNamed(name: string, within = types): Identifier | undefined {
  if (within?.[name]) return within[name];
  return Object.entries(within ?? {})
    .filter(([key]) => key !== "__compat")
    .map(([, inner]) => functionNamed(name, inner as Identifier))
    .find(Boolean);
}

function featureOf(node: CssNode, property = ""): [string, Identifier | undefined] | undefined {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules?.[node.name]];
    case "Feature":
      return [`(${node.name})`, atRules?.media?.[node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A vendor's own selector is there for that vendor alone.
      return node.name.startsWith("-") ? undefined : [`:${node.name}`, selectors?.[node.name]];
    case "Declaration":
      return [node.property, properties?.[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, properties?.[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, properties?.[property]?.[node.name] ?? functionNamed(node.name)];
    case "Dimension":
      return [`the unit ${node.unit}`, types?.length?.[node.unit]];
    default:
      return undefined;
  }
}

function prefixesBeside(declaration: Declaration | null, block: Block | null): string[] {
  const beside = block?.children.toArray().map((it) => it.type === "Declaration" && it.property);
  return ["-webkit-", "-moz-"].filter((prefix) => beside?.includes(prefix + declaration?.property));
}

export function styleGaps(file: string): Gap[] {
  const gaps: Gap[] = [];
  walk(parse(loweredCss(file), { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && ["supports", ...HARMLESS].includes(node.name)) return walk.skip;
    if (node.type === "Declaration" && HARMLESS.includes(node.property)) return walk.skip;
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const [feature = "", found] = featureOf(node, declaration?.property) ?? [];
    const prefixes = prefixesBeside(declaration, this.block);
    // The data has the values of the unprefixed property only.
    if (prefixes.length && node.type === "Identifier") return undefined;
    const browsers = lacking(found, prefixes);
    if (browsers.length) gaps.push({ file, feature, browsers });
    return undefined;
  });
  return gaps;
}
