import { activityOf } from "../../device/activity";
import { VARIANTS } from "../../engine/variants";
import { language } from "../../language/current";
import { _ } from "../../language/words";
import { linkToPage } from "./links";

const BEST_KNOWN: Record<string, string> = { ja: "shichinarabe", hi: "badam-satti" };

/** The form of the game that this language's players know, until they have begun any. */
export function LocalGameOffer() {
  const variant = VARIANTS.find(({ slug }) => slug === BEST_KNOWN[language.code]);
  if (!variant || activityOf(variant.game).was_played) return null;
  return (
    <a class="button primary local-game" href={linkToPage(variant.slug)}>
      {_("Play {game}", { game: variant.name })}
    </a>
  );
}
