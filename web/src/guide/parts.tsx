import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import computed from "../../generated/findings.json";
import type { Game } from "../play/opening";
import { route } from "../shell/route";
import { Scrolling } from "../ui/scrolling";
import "./guide.css";

interface Finding {
  topic: string;
  headline: string;
  detail: string;
  columns: string[];
  rows: string[][];
}

const FINDINGS: Record<Game, Finding[]> = computed;

function Figures({ headline, columns, rows }: Finding) {
  return (
    <Scrolling label={`Figures: ${headline}`}>
      <table class="figures">
        <thead>
          <tr>
            {columns.map((column) => (column ? <th key={column}>{column}</th> : <td key="" />))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.join()}>
              {row.map((cell, place) => (
                <td key={place}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}

/** What the solvers found on a topic when the site was built. */
export function Findings({ game, topic }: { game: Game; topic: string }) {
  return (
    <>
      {FINDINGS[game]
        .filter((finding) => finding.topic === topic)
        .map((finding) => (
          <div class="finding" key={finding.headline}>
            <h3>{finding.headline}</h3>
            <p>{finding.detail}</p>
            {finding.rows.length > 0 && <Figures {...finding} />}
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
