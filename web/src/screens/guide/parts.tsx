import type { ComponentChildren } from "preact";
import english from "../../../generated/findings.json";
import type { Finding } from "../../../generated/routes";
import { type Game, opening } from "../../engine/opening";
import { _, inLanguage } from "../../language/words";
import { Figures, Scrolling } from "../../ui/figures";
import { Icon } from "../../ui/icon";
import { withFullStop } from "../../ui/words";
import "./guide.css";

const FINDINGS: Record<Game, Finding[]> = inLanguage("findings", english);

export function FindingBox({ finding }: { finding: Finding }) {
  const { topic, headline, detail, columns, rows } = finding;
  return (
    <div class="finding" data-topic={topic}>
      <h3>{headline}</h3>
      <p>{detail}</p>
      {rows.length > 0 && (
        <Scrolling label={_("Figures: {headline}", { headline })}>
          <Figures columns={columns} rows={rows} />
        </Scrolling>
      )}
    </div>
  );
}

/** What the solvers found on a topic when the site was built. */
export function Findings({ game, topic }: { game: Game; topic: string }) {
  const found = FINDINGS[game].filter((finding) => finding.topic === topic);
  return found.map((finding) => <FindingBox key={finding.headline} finding={finding} />);
}

export interface Chapter {
  id: string;
  title: string;
  line: string;
  body: ComponentChildren;
}

/** All that the full guide to one of the two games says. */
export interface FullGuide {
  game: Game;
  title: string;
  picture: ComponentChildren;
  chapters: Chapter[];
}

/** A chapter, folded. */
export function Fold({ chapter, id }: { chapter: Chapter; id?: string }) {
  return (
    <section>
      <details id={id}>
        <summary>
          <h2>{chapter.title}</h2> <span class="fine-print">{chapter.line}</span>
          <Icon name="down" />
        </summary>
        {chapter.body}
      </details>
    </section>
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
