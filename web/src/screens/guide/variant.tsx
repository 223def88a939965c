import type { VariantText } from "../../../generated/routes";
import built from "../../../generated/variant-guides.json";
import { VARIANTS } from "../../engine/variants";
import { language } from "../../language/current";
import { withLocalFigures } from "../../language/figures";
import { _ } from "../../language/words";
import { RuleLines } from "../../table/how-to-play";
import { CARD_GUIDE } from "./cards";
import { DICE_GUIDE } from "./dice";
import { Position, Rolls } from "./examples";
import { FindingBox, Fold, type FullGuide } from "./parts";

/** By language, then by slug. */
const TEXTS = built as unknown as Record<string, Record<string, VariantText>>;
const FULL_GUIDES: Record<string, FullGuide> = { "sevens-out": DICE_GUIDE, sevens: CARD_GUIDE };

function textOf(slug: string): VariantText {
  const text = TEXTS[language.code]?.[slug];
  if (!text) throw new Error(`There is no guide to ${slug} in the language ${language.code}.`);
  return withLocalFigures(text);
}

interface VariantGuideProps {
  slug: string;
  /** The address of another variant's page. */
  linkTo: (slug: string) => string;
}

/**
 * A variant's whole guide, from its h2 headings down. It needs no engine and no browser.
 * Set `language` before importing this module, and have `CardArt` somewhere on the page.
 */
export function VariantGuide({ slug, linkTo }: VariantGuideProps) {
  const text = textOf(slug);
  const full = FULL_GUIDES[slug];
  return (
    <div class="guide variant-guide">
      <h2>{_("Rules")}</h2>
      <p>{text.needs}</p>
      <div class="guide-opening">
        <RuleLines lines={text.rules} />
        {full?.picture}
      </div>
      {full ? (
        full.chapters.map((chapter) => <Fold key={chapter.id} chapter={chapter} />)
      ) : (
        <>
          <Example text={text} />
          <Advice text={text} />
        </>
      )}
      <h2>{_("How it differs from its relatives")}</h2>
      <p>{text.difference}</p>
      <Relatives slug={slug} linkTo={linkTo} />
    </div>
  );
}

function Example({ text }: { text: VariantText }) {
  return (
    <>
      <h2>{_("A worked example")}</h2>
      {text.turns.map(({ rolls, words }) => (
        <figure key={words}>
          <figcaption>{words}</figcaption>
          <Rolls rolls={rolls} />
        </figure>
      ))}
      {text.moments.map((moment) => (
        <figure key={moment.words}>
          <figcaption>{moment.words}</figcaption>
          <Position moment={moment} />
        </figure>
      ))}
    </>
  );
}

function Advice({ text }: { text: VariantText }) {
  return (
    <>
      <h2>{_("Playing to win")}</h2>
      {text.method && <p>{text.method}</p>}
      {text.findings.map((finding) => (
        <FindingBox key={finding.headline} finding={finding} />
      ))}
    </>
  );
}

function Relatives({ slug, linkTo }: VariantGuideProps) {
  const game = VARIANTS.find((variant) => variant.slug === slug)?.game;
  const relatives = VARIANTS.filter((other) => other.game === game && other.slug !== slug);
  return (
    <dl class="guide-relatives">
      {relatives.map((relative) => (
        <div key={relative.slug}>
          <dt>
            <a href={linkTo(relative.slug)}>{relative.name}</a>
          </dt>
          <dd>{textOf(relative.slug).line}</dd>
        </div>
      ))}
    </dl>
  );
}
