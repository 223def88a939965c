/** The course's addresses. Its screens and its lessons are fetched when first wanted. */

import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";
import { Lazy } from "../../ui/lazy";

async function load() {
  const screens = await import("./screen");
  return { ...screens, lessons: await screens.fetchLessons() };
}

export function coursePlace(section: string, slug: string) {
  const title = _("Learn to win");
  const content = (
    <Lazy key="course" load={load}>
      {({ Course, lessons }) => <Course lessons={lessons} address={slug && `${section}/${slug}`} />}
    </Lazy>
  );
  if ((section !== "cards" && section !== "dice") || !slug) return { title, content };
  const game: Game = section;
  return { title, back: { href: "#/course", label: _("All lessons") }, game, content };
}
