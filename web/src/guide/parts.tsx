import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import english from "../../generated/findings.json";
import { _, inLanguage } from "../language/words";
import { type Game, opening } from "../play/opening";
import { route } from "../shell/route";
import { Figures, Scrolling } from "../ui/figures";
import { Icon } from "../ui/icon";
import { withFullStop } from "../ui/words";
import { RuleLines, STANDARD_RULES } from "./how-to-play";
import "./guide.css";

const computed = inLanguage("findings", english);

interface Finding {
  topic: string;
  headline: string;
  detail: string;
  columns: string[];
  rows: string[][];
}

const FINDINGS: Record<Game, Finding[]> = computed;

/** What the solvers found on a topic when the site was built. */
export function Findings({ game, topic }: { game: Game; topic: string }) {
  return (
    <>
      {FINDINGS[game]
        .filter((finding) => finding.topic === topic)
        .map(({ headline, detail, columns, rows }) => (
          <div class="finding" data-topic={topic} key={headline}>
            <h3>{headline}</h3>
            <p>{detail}</p>
            {rows.length > 0 && (
              <Scrolling label={_("Figures: {headline}", { headline })}>
                <Figures columns={columns} rows={rows} />
              </Scrolling>
            )}
          </div>
        ))}
    </>
  );
}

interface GuideProps {
  game: Game;
  title: string;
  picture: ComponentChildren;
  chapters: { id: string; title: string; line: string; body: ComponentChildren }[];
}

/** One screen on how to play, then the chapters, folded. An address may name one to open. */
export function Guide({ game, title, picture, chapters }: GuideProps) {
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
      {chapters.map(({ id, title, line, body }) => (
        <section key={id}>
          <details id={`guide-${id}`}>
            <summary>
              <h2>{title}</h2> <span class="fine-print">{line}</span>
              <Icon name="down" />
            </summary>
            {body}
          </details>
        </section>
      ))}
    </article>
  );
}

export function Glossary({ entries }: { entries: { title: string; line: string }[] }) {
  return (
    <ul>
      {entries.map(({ title, line }) => (
        <li key={title}>
          <b>{withFullStop(title)}</b> {line}
        </li>
      ))}
    </ul>
  );
}

/** Every rule that the set-up sheet offers, in the engine's words. */
export function HouseRules({ game }: { game: Game }) {
  return opening.games[game].rules.map(({ name, kind, title, line, span, choices }) =>
    kind === "choice" ? (
      <div key={name}>
        <b>{_("{heading}:", { heading: title })}</b>
        <Glossary entries={choices} />
      </div>
    ) : (
      <p key={name}>
        <b>{withFullStop(title)}</b> {line}{" "}
        {span && _("From {least} to {most}.", { least: span[0], most: span[1] })}
      </p>
    ),
  );
}
