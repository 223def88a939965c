/** The list of lessons, with those that are finished and the one to go on with. */

import type { CourseLesson } from "../../../generated/routes";
import { useLedger } from "../../device/use-ledger";
import { opening } from "../../engine/opening";
import { _ } from "../../language/words";
import { Icon } from "../../ui/icon";

const GUIDES = { cards: _("Card guide"), dice: _("Dice guide") };
const FIRST_GAMES = { cards: _("Learn cards"), dice: _("Learn dice") };

interface PartProps {
  game: CourseLesson["game"];
  lessons: CourseLesson[];
  /** Unknown until the engine has read the ledger. */
  finished?: string[];
}

function Part({ game, lessons, finished }: PartProps) {
  const next = finished && lessons.find(({ address }) => !finished.includes(address));
  return (
    <section class="course-part" aria-labelledby={`course-${game}`}>
      <h2 id={`course-${game}`}>
        <Icon name={game} /> {opening.games[game].title}
      </h2>
      <ol>
        {lessons.map((lesson, at) => {
          const isFinished = finished?.includes(lesson.address);
          return (
            <li key={lesson.address}>
              <a href={`#/course/${lesson.address}`} aria-current={lesson === next && "step"}>
                {isFinished ? (
                  <span class="course-mark finished" role="img" aria-label={_("Lesson finished")}>
                    <Icon name="tick" />
                  </span>
                ) : (
                  <span class="course-mark">{at + 1}</span>
                )}{" "}
                <span>
                  <strong>{lesson.title}</strong> <small>{lesson.line}</small>
                </span>{" "}
                {lesson === next && <b>{at ? _("Continue") : _("Start")}</b>}
              </a>
            </li>
          );
        })}
      </ol>
      <p class="button-row">
        <a class="button" href={`#/learn/${game}`}>
          {FIRST_GAMES[game]}
        </a>
        <a class="button" href={`#/${game}/guide`}>
          <Icon name="guide" /> {GUIDES[game]}
        </a>
      </p>
    </section>
  );
}

export function Contents({ lessons }: { lessons: CourseLesson[] }) {
  const { value } = useLedger("puzzles.lessons", { addresses: lessons.map((it) => it.address) });
  return (
    <div class="page course">
      <h1 class="visually-hidden">{_("Learn to win")}</h1>
      <p>{_("One idea a lesson. See it on the board, then play it yourself.")}</p>
      {(["cards", "dice"] as const).map((game) => (
        <Part
          key={game}
          game={game}
          lessons={lessons.filter((lesson) => lesson.game === game)}
          finished={value?.finished}
        />
      ))}
    </div>
  );
}
