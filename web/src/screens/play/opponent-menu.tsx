import type { GameOffer } from "../../../generated/routes";
import { changeOpponent } from "../../device/actions";
import { opening } from "../../engine/opening";
import { _ } from "../../language/words";
import { Emblem } from "../../ui/emblem";
import { Sheet } from "../../ui/sheet";
import type { TableSheetProps } from "./sheets";
import "./opponent-menu.css";

/** A game's bots: the rungs of this ladder in its order, and all the rest. */
export function byLadder({ bots }: GameOffer, ladder: readonly string[]) {
  return {
    rungs: ladder.flatMap((name) => bots.filter(({ value }) => value === name)),
    others: bots.filter(({ value }) => !ladder.includes(`${value}`)),
  };
}

export function OpponentMenu({ session, close, closing }: TableSheetProps) {
  const { setup, ladder } = session.view.value;
  const { rungs, others } = byLadder(opening.games[session.game], ladder);
  const seated = setup.seats.flatMap((seat) => seat.bot ?? []);
  const item = ({ value, title, line }: (typeof rungs)[number]) => {
    const current = seated.every((bot) => bot === value);
    const level = ladder.indexOf(`${value}`) + 1;
    return (
      <button
        key={value}
        type="button"
        class="menu-item rival"
        aria-current={current}
        onClick={current ? close : closing(() => changeOpponent(session, `${value}`))}
      >
        <Emblem bot={`${value}`} />
        <strong>{title}</strong> {level > 0 && <small>{_("Level {level}", { level })}</small>}{" "}
        <span>{line}</span>
      </button>
    );
  };
  return (
    <Sheet title={_("Opponent")} onClose={close}>
      {rungs.map(item)}
      <details class="more-rivals" open={seated.some((bot) => !ladder.includes(bot))}>
        <summary>{_("More")}</summary>
        <div>
          <p class="fine-print">
            {_("Specialists, and levels that these rules do not set apart.")}
          </p>
          {others.map(item)}
        </div>
      </details>
      <p class="fine-print">
        {_("A new opponent starts a new game.")}{" "}
        <a href={`#/${session.game}/guide/ladder`}>{_("How strong is each?")}</a>
      </p>
    </Sheet>
  );
}
