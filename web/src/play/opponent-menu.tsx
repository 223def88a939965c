import { MenuItem, Sheet } from "../ui/sheet";
import { changeOpponent } from "./actions";
import { opening } from "./opening";
import type { TableSheetProps } from "./sheets";

export function OpponentMenu({ session, close, closing }: TableSheetProps) {
  const bots = session.view.value.setup.seats.filter((seat) => seat.bot);
  return (
    <Sheet title="Opponent" onClose={close}>
      {opening.games[session.game].bots.map(({ value, title, line }) => {
        const current = bots.every((seat) => seat.bot === value);
        const onClick = current ? close : closing(() => changeOpponent(session, `${value}`));
        return <MenuItem key={value} {...{ title, line, current, onClick }} />;
      })}
      <p class="fine-print">
        A new opponent starts a new game.{" "}
        <a href={`#/${session.game}/guide/ladder`}>How strong is each?</a>
      </p>
    </Sheet>
  );
}
