import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import computed from "../../generated/findings.json";
import { type Game, opening } from "../play/opening";
import { route } from "../shell/route";
import { Figures, Scrolling } from "../ui/figures";
import { fromTo } from "../ui/words";
import "./guide.css";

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
          <div class="finding" key={headline}>
            <h3>{headline}</h3>
            <p>{detail}</p>
            {rows.length > 0 && (
              <Scrolling label={`Figures: ${headline}`}>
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
  chapters: { id: string; title: string; body: ComponentChildren }[];
}

export function Guide({ game, title, chapters }: GuideProps) {
  const { detail } = route.value;
  useEffect(() => {
    // After the shell has put a newly opened screen at its top.
    const timer = setTimeout(() => {
      const heading = document.getElementById(`guide-${detail}`);
      heading?.scrollIntoView();
      heading?.focus();
    });
    return () => clearTimeout(timer);
  }, [detail]);
  return (
    <article class="page guide">
      <h1>{title}</h1>
      <nav aria-label="Chapters">
        {chapters.map((chapter) => (
          <a key={chapter.id} href={`#/${game}/guide/${chapter.id}`}>
            {chapter.title}
          </a>
        ))}
      </nav>
      {chapters.map((chapter) => (
        <section key={chapter.id}>
          <h2 id={`guide-${chapter.id}`} tabIndex={-1}>
            {chapter.title}
          </h2>
          {chapter.body}
        </section>
      ))}
      <a class="button primary" href={`#/${game}`}>
        Back to the table
      </a>
    </article>
  );
}

export function Glossary({ entries }: { entries: { title: string; line: string }[] }) {
  return (
    <ul>
      {entries.map(({ title, line }) => (
        <li key={title}>
          <b>{title}.</b> {line}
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
        <b>{title}:</b>
        <Glossary entries={choices} />
      </div>
    ) : (
      <p key={name}>
        <b>{title}.</b> {line} {span && `From ${fromTo(span)}.`}
      </p>
    ),
  );
}
