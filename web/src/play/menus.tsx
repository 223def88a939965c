import { MenuItem, Sheet } from "../ui/sheet";
import { restart, startGame } from "./actions";
import { opening } from "./opening";
import type { TableSheetProps } from "./sheets";

export function OpponentMenu({ session, close }: TableSheetProps) {
  const bots = session.view.value.setup.seats.filter((seat) => seat.bot);
  const choose = (bot: string) => {
    void restart(session, ({ seats }) => ({
      seats: seats.map((seat) => (seat.bot ? { ...seat, bot } : seat)),
    }));
    close();
  };
  return (
    <Sheet title="Opponent" onClose={close}>
      {opening.choices.games[session.game].bots.map(({ value, title, line }) => {
        const current = bots.every((seat) => seat.bot === value);
        const onClick = current ? close : () => choose(value);
        return <MenuItem key={value} {...{ title, line, current, onClick }} />;
      })}
      <p class="fine-print">
        A new opponent starts a new game.{" "}
        <a href={`#/${session.game}/guide/ladder`}>How strong is each?</a>
      </p>
    </Sheet>
  );
}

export function MoreMenu({ session, open, close }: TableSheetProps) {
  const view = session.view.value;
  const closing = (action: () => unknown) => () => {
    action();
    close();
  };
  return (
    <Sheet title="This table" onClose={close}>
      <MenuItem title="New game" line={view.title} onClick={closing(() => restart(session))} />
      <MenuItem
        title="Players and house rules"
        line="Friends on this device, more seats, other rules."
        onClick={() => open("setup")}
      />
      <MenuItem
        title="Standard game"
        line="You against the house computer, by the usual rules."
        onClick={closing(() => startGame(session, opening.choices.games[session.game].standard))}
      />
      {view.cards?.sheet && <MenuItem title="Score sheet" onClick={() => open("scores")} />}
      <MenuItem title="Share a link" onClick={() => open("share")} />
      {session.kept.previous && (
        <MenuItem title="Back to my unfinished game" onClick={closing(session.restorePrevious)} />
      )}
      <MenuItem title="Records" onClick={() => location.assign("#/records")} />
    </Sheet>
  );
}
