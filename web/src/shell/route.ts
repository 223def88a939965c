import { signal } from "@preact/signals";

/** `#/cards/link/TOKEN` has the screen "cards", the section "link" and the detail "TOKEN". */
function read() {
  // Social sites glue their own `?query` on the end of any address, even of one that has a query.
  const [path = "", ...queries] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen = "", section = "", ...detail] = path.split("/");
  const query = new URLSearchParams(queries.join("&"));
  return { screen, section, detail: detail.join("/"), query };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});
