import type { CourseLesson } from "../../../generated/routes";
import { language } from "../../language/current";
import { withLocalFigures } from "../../language/figures";
import { addressOf } from "../../language/page";
import { _ } from "../../language/words";
import { Contents } from "./contents";
import { Lesson } from "./lesson";
import "./course.css";

/** The build has worked out every lesson in each language, so none waits for the engine. */
export async function fetchLessons(): Promise<CourseLesson[]> {
  const { body } = await fetch(addressOf(COURSES[language.code] ?? COURSES.en ?? ""));
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return withLocalFigures(await unpacked.json());
}

/** The lesson at this address or, with no address, the list of them all. */
export function Course({ lessons, address }: { lessons: CourseLesson[]; address: string }) {
  if (!address) return <Contents lessons={lessons} />;
  const at = lessons.findIndex((each) => each.address === address);
  const lesson = lessons[at];
  if (lesson) return <Lesson key={address} lesson={lesson} next={lessons[at + 1]} />;
  return (
    <p class="puzzle-absent" role="status">
      {_("There is no such lesson.")}
    </p>
  );
}
