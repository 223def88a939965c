import type { ShelfLine, TableView } from "../../../generated/routes";
import { useLedger } from "../../device/use-ledger";
import { opening } from "../../engine/opening";
import { _ } from "../../language/words";
import { dayWords } from "../../ui/dates";
import { MenuItem, Sheet } from "../../ui/sheet";
import type { TableSheetProps } from "./sheets";

function playersOf({ seats }: TableView): string {
  // Translators: a computer player's name, and which opponent it is: Robo (Easy).
  const named = seats.map(({ name, bot }) => (bot ? _("{name} ({bot})", { name, bot }) : name));
  return named.join(_(", "));
}

function standingOf({ board }: TableView): string {
  return board.game === "dice"
    ? _("Score: {scores}", { scores: board.scores.join(" – ") })
    : _("Cards left: {counts}", { counts: board.hand_sizes.join(" – ") });
}

export function ShelfMenu({ session, close, closing }: TableSheetProps) {
  const { value, error } = useLedger("table.shelf", { game: session.game });
  const item = (game: ShelfLine) => {
    const { view } = game;
    const { title } = view ?? game;
    const facts = view ? [playersOf(view), standingOf(view)] : [game.players];
    return (
      <MenuItem
        key={game.key}
        title={game.finished ? _("{title} (finished)", { title }) : title}
        line={[...facts, game.on && dayWords(game.on, "short")].filter(Boolean).join(" · ")}
        onClick={closing(() => session.restore(game.key))}
      />
    );
  };
  return (
    <Sheet title={_("Earlier games")} onClose={close}>
      {value ? value.view.map(item) : <p role="status">{error ?? _("Opening…")}</p>}
    </Sheet>
  );
}

export function MoreMenu({ session, open, close, closing }: TableSheetProps) {
  const view = session.view.value;
  return (
    <Sheet title={view.title} onClose={close}>
      <MenuItem title={_("Rules")} onClick={() => open("rules")} />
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
      <MenuItem
        title={_("Analysis board")}
        line={view.result ? undefined : _("Study this position. That counts as help.")}
        onClick={() => location.assign(`#/${session.game}/analysis/table`)}
      />
      <MenuItem title={_("Share a link")} onClick={() => open("share")} />
      {session.hasShelf.value && (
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
