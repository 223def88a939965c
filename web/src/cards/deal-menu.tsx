import { playDaily, restart, startGame, twoHanded } from "../play/actions";
import { opening } from "../play/opening";
import { resized, seatCounts } from "../play/setup/seats";
import type { TableSheetProps } from "../play/sheets";
import { MenuItem, Sheet } from "../ui/sheet";

export function DealMenu({ session, open, close }: TableSheetProps) {
  const { setup } = session.view.value;
  const deal = (action: () => Promise<unknown>) => () => {
    void action();
    close();
  };
  return (
    <Sheet title="Deal" onClose={close}>
      <MenuItem
        title="Standard deal"
        line="The whole pack across two hands."
        onClick={deal(() => restart(session, twoHanded))}
      />
      <MenuItem
        title="Winnable deal"
        line="Two hands, and best play wins it for you against anyone."
        onClick={deal(() => startGame(session, twoHanded(setup), "winnable"))}
      />
      <MenuItem
        title="Daily deal"
        line="Today’s winnable deal, the same for everyone."
        onClick={deal(() => playDaily(session))}
      />
      <fieldset class="hand-counts">
        <legend>Deal the whole pack across</legend>
        {seatCounts(opening.choices.games.cards).map((count) => (
          <button
            key={count}
            type="button"
            class={count === setup.seats.length ? "button primary" : "button"}
            aria-label={`${count} hands`}
            onClick={deal(() =>
              restart(session, ({ seats }) => ({ seats: resized(seats, count) })),
            )}
          >
            {count}
          </button>
        ))}
      </fieldset>
      <MenuItem
        title="Players and house rules"
        line="Friends on this device, Fan Tan, Badam Satti, matches and more."
        onClick={() => open("setup")}
      />
    </Sheet>
  );
}
