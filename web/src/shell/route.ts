import { signal } from "@preact/signals";

/** `#/cards/link/TOKEN` has the screen "cards", the section "link" and the detail "TOKEN". */
function read() {
  // Social sites glue their own `?query` on the end of any address.
  const path = location.hash.replace(/^#\/?|\?.*/g, "");
  const [screen = "", section = "", ...detail] = path.split("/");
  return { screen, section, detail: detail.join("/") };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});
