import type { Words } from "../../../generated/routes";
import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { remember } from "./memory";

interface TeacherProps {
  game: Game;
  words: Words;
  /** From 0 to 1. */
  progress: number;
  onTakeBack?: () => void;
}

export function Teacher({ game, words, progress, onTakeBack }: TeacherProps) {
  const skip = () => {
    remember(game, "dismissed");
    location.replace(`#/${game}`);
  };
  return (
    <section class="teacher" aria-label={_("Guided game")}>
      <p class="teacher-told" key={words.told}>
        {words.told}
      </p>
      <p class="teacher-asked">
        {onTakeBack ? (
          <Button kind="gold" data-focus="first" onClick={onTakeBack}>
            {words.asked}
          </Button>
        ) : (
          words.asked
        )}
      </p>
      <button type="button" class="teacher-skip" onClick={skip}>
        {progress < 1 ? _("Skip") : _("Close")}
      </button>
      <span class="teacher-progress" style={{ scale: `${progress} 1` }} />
    </section>
  );
}
