import { signal } from "@preact/signals";

/** `#/cards/link/TOKEN` has the screen "cards", the section "link" and the detail "TOKEN". */
function read() {
  const [screen = "", section = "", ...detail] = location.hash.replace(/^#\/?/, "").split("/");
  return { screen, section, detail: detail.join("/") };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});
