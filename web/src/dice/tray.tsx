import type { DiceBoard } from "../../generated/routes";
import type { BoardProps } from "../ui/board";
import { Die } from "../ui/die";

const AT_REST = [3, 4];

export function Tray({ view, board, waiting }: BoardProps<DiceBoard>) {
  const { roll } = board;
  const faces = roll?.faces ?? AT_REST.slice(0, board.dice);
  return (
    <section class="tray" aria-label="The dice">
      <p class="tray-prompt shortened">{view.prompt}</p>
      <div
        class={waiting === "roll" ? "tray-dice in-the-air" : "tray-dice"}
        key={board.rolls_thrown}
      >
        {faces.map((face, place) => (
          <Die key={place} face={face} tone={roll?.tone} rolling={roll !== null} />
        ))}
        {roll && <p class={`tray-caption ${roll.tone}`}>{roll.caption}</p>}
      </div>
      <p class="tray-note">
        {waiting ? "Got your tap. One moment…" : view.note} <b>{board.reminder}</b>
      </p>
    </section>
  );
}
