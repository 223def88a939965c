import { JOURNAL } from "../daily/journal";
import { useRoute } from "../engine/use-route";
import { _ } from "../language/words";
import type { Game } from "../play/opening";
import { sessions } from "../play/session";
import { ReviewScreen } from "../review/screen";
import { readStored } from "../storage/local";

/** The review of one of the latest games. It comes to the table only to be tried again. */
export function PastGame({ game, entry }: { game: Game; entry: string }) {
  const kept = { journal: readStored(JOURNAL.journal) };
  const { value: save, error } = useRoute("journal.recall", { kept, key: entry });
  if (!save) {
    return (
      <p class="page" role="status">
        {error ?? _("Finding that game…")}
      </p>
    );
  }
  const retry = (turn: number) => sessions[game].rewind(turn, save);
  return <ReviewScreen game={game} deal={null} past={{ save, retry }} />;
}
