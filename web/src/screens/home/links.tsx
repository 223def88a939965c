/** Plain links to the site's other pages, which Home and each game's page end with. */
import { VARIANTS } from "../../engine/variants";
import { NAMES } from "../../language/choice";
import { language } from "../../language/current";
import { folderOf, linkTo, page } from "../../language/page";
import { _ } from "../../language/words";
import { changeSettings } from "../../storage/settings";
import "./links.css";

/** The link to a game's page in the reader's language, or with no slug to Home. */
export const linkToPage = (slug = "") => linkTo(folderOf(language.code, slug));

/** What heads a list that may hold any of a game's variants. */
export const FAMILY_NAMES = { dice: _("Dice games"), cards: _("Card games") };

export function GameLinks() {
  return Object.entries(FAMILY_NAMES).map(([game, title]) => (
    <nav key={game} class="site-links" aria-label={title}>
      <h2>{title}</h2>
      {VARIANTS.filter((variant) => variant.game === game).map(({ slug, name }) => (
        <a key={slug} href={linkToPage(slug)} aria-current={slug === page.slug && "page"}>
          {name}
        </a>
      ))}
    </nav>
  ));
}

/** On Home a link also changes the setting, since the bare root follows that. */
export function LanguageLinks() {
  return (
    <nav class="site-links" aria-label={_("Language")}>
      <h2>{_("Language")}</h2>
      {Object.entries(NAMES).map(([code, name]) => (
        <a
          key={code}
          href={linkTo(folderOf(code, page.slug))}
          hreflang={code}
          lang={code}
          translate={false}
          aria-current={code === language.code && "page"}
          onClick={() => changeSettings({ language: code })}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
