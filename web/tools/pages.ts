// Draws Home and each game's page, in every language, as HTML.
import { readFileSync } from "node:fs";
import { drawerFor } from "./drawing.ts";

export interface Page {
  name: string;
  code: string;
  html: string;
}

export function slugs(): string[] {
  const variants: { slug: string }[] = JSON.parse(readFileSync("generated/variants.json", "utf8"));
  return variants.map(({ slug }) => slug);
}

/** `bundles` holds each language's words by its code. English, which needs none, has null. */
export async function drawPages(
  bundles: Record<string, unknown>,
  files: PageFiles,
  constants: object,
): Promise<Page[]> {
  const draw = await drawerFor("src/shell/pages/draw.ts", constants);
  const pages = [];
  for (const [code, bundle] of Object.entries(bundles)) {
    for (const slug of ["", ...slugs()]) {
      const folders = [code === "en" ? "" : code, slug].filter(Boolean);
      const root = "../".repeat(folders.length) || "./";
      const marks = { root, slug, language: folders.length ? code : "" };
      const html = await draw(marks, code, bundle, files);
      pages.push({ name: [...folders, "index.html"].join("/"), code, html });
    }
  }
  return pages;
}

const UNESCAPED: Record<string, string> = { "&quot;": '"', "&amp;": "&", "&lt;": "<" };

/** The policy forbids style attributes in HTML. This turns them into rules, which it returns. */
export function liftStyles(pages: Page[]): string {
  const styles: string[] = [];
  for (const page of pages) {
    page.html = page.html.replace(/ style="([^"]*)"/g, (_all, style) => {
      if (!styles.includes(style)) styles.push(style);
      return ` data-style="${styles.indexOf(style)}"`;
    });
  }
  // An id in the selector lets a rule win, as the attribute would have.
  const rules = styles.map(
    (style, number) => `:is(#app,#guide) [data-style="${number}"]{${style}}`,
  );
  return rules.join("").replace(/&\w+;/g, (entity) => UNESCAPED[entity] ?? entity);
}
