import { useEffect } from "preact/hooks";
import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";
import { RuleLines, STANDARD_RULES } from "../../table/how-to-play";
import { route } from "../../ui/route";
import { CARD_GUIDE } from "./cards";
import { DICE_GUIDE } from "./dice";
import { Fold } from "./parts";

/** One screen on how to play, then the chapters, folded. An address may name one to open. */
export function GuideScreen({ game }: { game: Game }) {
  const { title, picture, chapters } = game === "dice" ? DICE_GUIDE : CARD_GUIDE;
  const { detail } = route.value;
  useEffect(() => {
    // After the shell has put a newly opened screen at its top.
    const timer = setTimeout(() => {
      const chapter = document.getElementById(`guide-${detail}`);
      chapter?.setAttribute("open", "");
      chapter?.scrollIntoView();
      chapter?.querySelector("summary")?.focus();
    });
    return () => clearTimeout(timer);
  }, [detail]);
  return (
    <article class="page guide">
      <h1>{title}</h1>
      <div class="guide-opening">
        {picture}
        <RuleLines lines={STANDARD_RULES[game].lines} />
        <div class="rules-links">
          <a class="button primary" href={`#/learn/${game}`}>
            {_("Learn by playing")}
          </a>
          <a class="button" href={`#/${game}`}>
            {_("To the table")}
          </a>
        </div>
      </div>
      {chapters.map((chapter) => (
        <Fold key={chapter.id} chapter={chapter} id={`guide-${chapter.id}`} />
      ))}
    </article>
  );
}
