import { dayWords } from "../ui/dates";
import { MenuItem, Sheet } from "../ui/sheet";
import { opening } from "./opening";
import type { TableSheetProps } from "./sheets";

export function ShelfMenu({ session, close, closing }: TableSheetProps) {
  return (
    <Sheet title="Earlier games" onClose={close}>
      {session.shelf.games.map((game) => (
        <MenuItem
          key={game.save}
          title={game.finished ? `${game.title} (finished)` : game.title}
          line={[game.players, game.standing, game.on && dayWords(game.on, "short")]
            .filter(Boolean)
            .join(" · ")}
          onClick={closing(() => session.restore(game))}
        />
      ))}
    </Sheet>
  );
}

export function MoreMenu({ session, open, close, closing }: TableSheetProps) {
  const view = session.view.value;
  return (
    <Sheet title={view.title} onClose={close}>
      <MenuItem
        title="New game"
        line="The same players and rules."
        onClick={closing(() => session.rematch())}
      />
      <MenuItem
        title="Players and house rules"
        line="Friends on this device, more seats, other rules."
        onClick={() => open("setup")}
      />
      <MenuItem
        title="Standard game"
        line="You against the house computer, by the usual rules."
        onClick={closing(() => session.start(opening.games[session.game].standard))}
      />
      {view.board.sheet && <MenuItem title="Score sheet" onClick={() => open("scores")} />}
      <MenuItem title="Share a link" onClick={() => open("share")} />
      {session.shelf.games.length > 0 && (
        <MenuItem
          title="Earlier games"
          line="Pick up one that you left."
          onClick={() => open("shelf")}
        />
      )}
      <MenuItem title="Dailies" onClick={() => location.assign("#/daily")} />
      <MenuItem title="Records" onClick={() => location.assign("#/records")} />
    </Sheet>
  );
}
