import { useEffect } from "preact/hooks";
import { useRoute } from "../engine/use-route";
import { _ } from "../language/words";
import { useSettledSave } from "../play/hooks";
import type { Game } from "../play/opening";
import { sessions } from "../play/session";
import { report } from "../ui/notices";
import { Replay } from "./replay";

interface Subject {
  game: Game;
  deal: number | null;
}

/** A game to go over. `retry` brings it to the table as it stood on that turn. */
interface Source {
  save: string | null;
  retry: (turn: number) => Promise<unknown>;
}

function Reviewed({ game, deal, save, retry }: Subject & Source) {
  const { value: review, error } = useRoute("study.review", save ? { save, deal } : null);
  const tryAgain = (turn: number) => retry(turn).then(() => location.replace(`#/${game}`), report);
  return (
    <div class="page review">
      <h1 class="visually-hidden">{_("Review")}</h1>
      {review ? (
        <Replay review={review} onRetry={tryAgain} />
      ) : (
        <p role="status">{error ?? _("Going over every move…")}</p>
      )}
    </div>
  );
}

function AtTheTable(subject: Subject) {
  const session = sessions[subject.game];
  useEffect(() => session.open(), [session]);
  const save = useSettledSave(session);
  return <Reviewed {...subject} save={save} retry={(turn) => session.rewind(turn)} />;
}

/** Reviews the game at the table, or a `past` one, which leaves the table alone. */
export function ReviewScreen({ past, ...subject }: Subject & { past?: Source }) {
  return past ? <Reviewed {...subject} {...past} /> : <AtTheTable {...subject} />;
}
