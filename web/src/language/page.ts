/** Which of the site's pages this is, as the build marked it, and the way to the others. */
const marks = document.documentElement.dataset;

export const page = {
  /** The way up to the site's own folder. Every address is relative, so any sub-path works. */
  root: marks.root ?? "./",
  /** The game that the page is about. Home has none. */
  slug: marks.slug ?? "",
  /** The bare root has none: it follows the setting, or the browser. */
  language: marks.language ?? "",
};

/** A page's folder within the site, such as `ja/pig/`. English has no folder of its own. */
export function folderOf(code: string, slug: string): string {
  const parts = [code === "en" ? "" : code, slug];
  return parts.map((part) => part && `${part}/`).join("");
}

/** A link from this page to a file or folder of the site. */
export const linkTo = (name: string) => page.root + name;

/** The whole address of something in the site, to send elsewhere. */
export const addressOf = (name: string) => new URL(linkTo(name), location.href).href;

/** Whether the address names a screen, such as `#/records`, to show in place of the page's own. */
export function namesAScreen(): boolean {
  return (page.slug ? /^#\// : /^#\/?[^/?]/).test(location.hash);
}
