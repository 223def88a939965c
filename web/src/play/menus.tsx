import type { TableView } from "../../generated/routes";
import { useRoute } from "../engine/use-route";
import { _ } from "../language/words";
import { dayWords } from "../ui/dates";
import { MenuItem, Sheet } from "../ui/sheet";
import { opening } from "./opening";
import type { TableSheetProps } from "./sheets";
import { playersOf, type Shelved } from "./shelf";

function standingOf({ board }: TableView): string {
  return board.game === "dice"
    ? _("Score: {scores}", { scores: board.scores.join(" – ") })
    : _("Cards left: {counts}", { counts: board.hand_sizes.join(" – ") });
}

export function ShelfMenu({ session, close, closing }: TableSheetProps) {
  const { games, saves } = session.shelf;
  const { value: views, error } = useRoute("study.views", { saves });
  const item = (game: Shelved, place: number) => {
    const view = views?.[place];
    const { title } = view ?? game;
    const facts = view ? [playersOf(view), standingOf(view)] : [game.players];
    return (
      <MenuItem
        key={game.save}
        title={game.finished ? _("{title} (finished)", { title }) : title}
        line={[...facts, game.on && dayWords(game.on, "short")].filter(Boolean).join(" · ")}
        onClick={closing(() => session.restore(game))}
      />
    );
  };
  return (
    <Sheet title={_("Earlier games")} onClose={close}>
      {views || error ? games.map(item) : <p role="status">{_("Opening…")}</p>}
    </Sheet>
  );
}

export function MoreMenu({ session, open, close, closing }: TableSheetProps) {
  const view = session.view.value;
  return (
    <Sheet title={view.title} onClose={close}>
      <MenuItem
        title={_("New game")}
        line={_("The same players and rules.")}
        onClick={closing(() => session.rematch())}
      />
      <MenuItem
        title={_("Players and house rules")}
        line={_("Friends on this device, more seats, other rules.")}
        onClick={() => open("setup")}
      />
      <MenuItem
        title={_("Standard game")}
        line={_("You against the house computer, by the usual rules.")}
        onClick={closing(() => session.start(opening.games[session.game].standard))}
      />
      {view.board.sheet && <MenuItem title={_("Score sheet")} onClick={() => open("scores")} />}
      <MenuItem title={_("Share a link")} onClick={() => open("share")} />
      {session.shelf.games.length > 0 && (
        <MenuItem
          title={_("Earlier games")}
          line={_("Pick up one that you left.")}
          onClick={() => open("shelf")}
        />
      )}
      <MenuItem title={_("Dailies")} onClick={() => location.assign("#/daily")} />
      <MenuItem title={_("Records")} onClick={() => location.assign("#/records")} />
    </Sheet>
  );
}
