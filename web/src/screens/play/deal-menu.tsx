import { playDaily, restart, twoHanded } from "../../device/actions";
import { opening } from "../../engine/opening";
import { _, ngettext } from "../../language/words";
import { Button } from "../../ui/button";
import { MenuItem, Sheet } from "../../ui/sheet";
import { resized, seatCounts } from "./setup/seats";
import type { TableSheetProps } from "./sheets";
import "./deal-menu.css";

export function DealMenu({ session, close, closing }: TableSheetProps) {
  const { setup } = session.view.value;
  return (
    <Sheet title={_("Deal")} onClose={close}>
      <MenuItem
        title={_("Standard deal")}
        line={_("The whole pack across two hands.")}
        onClick={closing(() => restart(session, twoHanded))}
      />
      <MenuItem
        title={_("Winnable deal")}
        line={_("Two hands, and best play wins it for you against anyone.")}
        onClick={closing(() => restart(session, twoHanded, "winnable"))}
      />
      <MenuItem
        title={_("Daily deal")}
        line={_("Today’s winnable deal against Strong, the same for everyone.")}
        onClick={closing(() => playDaily(session))}
      />
      <fieldset class="hand-counts">
        {/* Translators: above buttons for the number of hands, from 2 to 8. */}
        <legend>{_("Deal the whole pack across")}</legend>
        {seatCounts(opening.games.cards).map((count) => (
          <Button
            key={count}
            kind={count === setup.seats.length ? "primary" : ""}
            aria-label={ngettext("{n} hand", "{n} hands", count)}
            onClick={closing(() =>
              restart(session, ({ seats }) => ({ seats: resized(seats, count) })),
            )}
          >
            {count}
          </Button>
        ))}
      </fieldset>
    </Sheet>
  );
}
