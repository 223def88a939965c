/** The scorekeeper's addresses. Its screens are fetched when first wanted. */
import { _ } from "../../language/words";
import { Lazy } from "../../ui/lazy";
import { isAtDice } from "./at-dice";

export function scorePlace(section: string) {
  const isReview = section === "review";
  const content = (
    <Lazy key="score" load={() => import("./screen")}>
      {({ ScoreScreen }) => <ScoreScreen isReview={isReview} />}
    </Lazy>
  );
  const title = _("Scorekeeper");
  if (isReview) return { title: _("Review"), back: { href: "#/score", label: title }, content };
  return isAtDice.value ? { title, game: "dice" as const, tools: 3, content } : { title, content };
}
