import type { MissedIdea } from "../../generated/routes";
import { _ } from "../language/words";
import { withFullStop } from "../ui/words";

/** The idea that a mistake missed, with the way to its lesson if it has one. */
export function IdeaMissed({ idea: { title, text, lesson } }: { idea: MissedIdea }) {
  return (
    <p>
      <b>{withFullStop(title)}</b> {text}{" "}
      {lesson && <a href={`#/course/${lesson}`}>{_("Take the lesson")}</a>}
    </p>
  );
}
