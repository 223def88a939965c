import type { Variant } from "../../../generated/routes";
import { linkTo } from "../../language/page";
import { _ } from "../../language/words";
import { VariantGuide } from "../../screens/guide/shared";
import { GameLinks, LanguageLinks, linkToPage } from "../../screens/home/shared";
import { Icon } from "../../ui/icon";

/** What follows the table on a game's page. It stays plain HTML, which no script draws again. */
export function Below({ variant }: { variant: Variant }) {
  return (
    <div id="guide">
      <section aria-labelledby="guide-cue">
        <a id="guide-cue" href="#guide">
          <span class="shortened">{_("How to play {game}", { game: variant.name })}</span>
          <Icon name="down" />
        </a>
        <div class="page">
          <VariantGuide slug={variant.slug} linkTo={linkToPage} />
        </div>
      </section>
      <footer class="page">
        <GameLinks />
        <LanguageLinks />
        <p class="fine-print">
          <a href={linkToPage()}>{_("Home")}</a> · {_("No account.")}{" "}
          {_("Nothing leaves this device.")} <a href={linkTo("notices.txt")}>{_("Licences")}</a>
        </p>
      </footer>
    </div>
  );
}
