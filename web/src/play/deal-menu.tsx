import { Button } from "../ui/button";
import { MenuItem, Sheet } from "../ui/sheet";
import { playDaily, restart, twoHanded } from "./actions";
import { opening } from "./opening";
import { resized, seatCounts } from "./setup/seats";
import type { TableSheetProps } from "./sheets";
import "./deal-menu.css";

export function DealMenu({ session, open, close, closing }: TableSheetProps) {
  const { setup } = session.view.value;
  return (
    <Sheet title="Deal" onClose={close}>
      <MenuItem
        title="Standard deal"
        line="The whole pack across two hands."
        onClick={closing(() => restart(session, twoHanded))}
      />
      <MenuItem
        title="Winnable deal"
        line="Two hands, and best play wins it for you against anyone."
        onClick={closing(() => restart(session, twoHanded, "winnable"))}
      />
      <MenuItem
        title="Daily deal"
        line="Today’s winnable deal against Strong, the same for everyone."
        onClick={closing(() => playDaily(session))}
      />
      <fieldset class="hand-counts">
        <legend>Deal the whole pack across</legend>
        {seatCounts(opening.games.cards).map((count) => (
          <Button
            key={count}
            kind={count === setup.seats.length ? "primary" : ""}
            aria-label={`${count} hands`}
            onClick={closing(() =>
              restart(session, ({ seats }) => ({ seats: resized(seats, count) })),
            )}
          >
            {count}
          </Button>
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
