import { signal } from "@preact/signals";
import { namesAScreen } from "../language/page";

/** `#/cards/link/TOKEN` has the screen "cards", the section "link" and the detail "TOKEN". */
function read() {
  // On a game's page, an address such as `#guide` is only a place on that page.
  const isElsewhere = namesAScreen();
  const address = isElsewhere ? location.hash : "";
  // Social sites glue their own `?query` on the end of any address, even of one that has a query.
  // A later `?` that no name follows is part of a value, such as a position's unknown hand.
  const [path = "", ...rest] = address.replace(/^#\/?/, "").split("?");
  const queries = rest.join("?").split(/\?(?=[a-z_])/i);
  const [screen = "", section = "", ...detail] = path.split("/");
  const query = new URLSearchParams(queries.join("&"));
  return { screen, section, detail: detail.join("/"), query, isElsewhere };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});
