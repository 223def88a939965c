// The browser's and the language's APIs that a project uses, as TypeScript resolves them.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Identifier as Feature } from "@mdn/browser-compat-data";
import type { Identifier, Node } from "typescript/ast";
import { isIdentifier, isTypeNode } from "typescript/ast/is";
import { API, type Symbol as Declared } from "typescript/sync";
import { data, type Gap, lacking } from "./support.ts";

const isLibrary = (path: string) => /^lib\..*\.d\.ts$/.test(basename(path));
const { builtins } = data.javascript;

/** MDN files a mixin's members, such as those of `ParentNode`, under each interface that has it. */
function mixedInto(libraries: string[]): Map<string, string[]> {
  const hosts = new Map<string, string[]>();
  const text = libraries.map((path) => readFileSync(path, "utf8")).join("\n");
  for (const [, host = "", bases = ""] of text.matchAll(/^interface (\w+) extends (.*) \{/gm)) {
    for (const base of bases.split(", ")) hosts.set(base, [...(hosts.get(base) ?? []), host]);
  }
  return hosts;
}

function memberOf(owner: string, name: string): Feature | undefined {
  const plain = owner.replace(/^Readonly|(Constructor|Object)$/g, "") || owner;
  const kind = /^(Big)?(Int|Uint|Float)\d+/.test(plain) ? "TypedArray" : plain;
  const homes = [data.api[owner], builtins?.[plain], builtins?.[kind], data.webassembly.api];
  const home = owner === "WebAssembly" ? homes.slice(-1) : homes.slice(0, -1);
  return home.map((it) => it?.[name] ?? it?.[`${name}_static`]).find(Boolean);
}

/** The names that stand for values, which types do not. */
function namesIn(node: Node, found: Identifier[] = []): Identifier[] {
  if (isIdentifier(node)) found.push(node);
  else if (!isTypeNode(node)) node.forEachChild((child) => void namesIn(child, found));
  return found;
}

/** The file asks first: `name?.`, `"name" in` or `typeof name`. */
function isGuarded(name: string, source: string): boolean {
  return new RegExp(`\\b${name}\\?\\.|"${name}" in |typeof ([\\w.]+\\.)?${name} [!=]`).test(source);
}

export function scriptGaps(config: string, isOurs: (file: string) => boolean): Gap[] {
  const api = new API({ cwd: process.cwd() });
  const [project] = api.createSnapshot({ openProjects: [config] }).getProjects();
  if (!project) throw new Error(`TypeScript could not open ${config}.`);
  const { program, checker } = project;
  const files = program.getSourceFileNames();
  const hosts = mixedInto(files.filter(isLibrary));

  function featureOf(symbol: Declared, use: Identifier): [string, Feature | undefined] {
    const { name } = symbol;
    const parent = symbol.getParent()?.name;
    if (!parent) return [name, data.api[name] ?? builtins?.[name] ?? memberOf("Window", name)];
    // The static members of a DOM class belong to a type with no name.
    const owner = parent === "__type" ? (namesIn(use.parent).at(-2)?.text ?? "") : parent;
    const owners = [owner, ...(data.api[owner] ? [] : (hosts.get(owner) ?? []))];
    return [`${owner}.${name}`, owners.map((each) => memberOf(each, name)).find(Boolean)];
  }

  const gaps = files.filter(isOurs).flatMap((file) => {
    const source = program.getSourceFile(file);
    const uses = source ? namesIn(source) : [];
    return checker.getSymbolAtLocation(uses).flatMap((symbol, at) => {
      const use = uses[at];
      if (!use || !symbol?.declarations.some(({ path }) => isLibrary(path))) return [];
      const [feature, found] = featureOf(symbol, use);
      const browsers = lacking(found);
      const isGap = browsers.length && !isGuarded(symbol.name, source?.text ?? "");
      return isGap ? [{ file, feature, browsers }] : [];
    });
  });
  api.close();
  return gaps;
}
