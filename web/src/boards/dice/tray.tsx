import type { DiceBoard } from "../../../generated/routes";
import { _ } from "../../language/words";
import type { BoardProps } from "../props";
import { standsAt } from "../seat";
import { Cube } from "./cube";
import "./tray.css";

const AT_REST = [3, 4];

export function Tray({ board, seats, near, note, prompt, hint, play }: BoardProps<DiceBoard>) {
  const waiting = play?.waiting;
  const { roll, rolls_thrown } = board;
  const advice = hint ? "" : board.stop_note || board.reminder;
  const faces = roll?.faces ?? AT_REST.slice(0, board.dice);
  const { x, y } = standsAt(board.log.at(-1)?.seat ?? near, near, seats.length);
  return (
    <section class="tray" aria-label={_("The dice")}>
      <p class="tray-prompt shortened">{prompt}</p>
      <div
        class={`tray-dice ${waiting === "roll" ? "in-the-air" : roll ? "thrown" : ""}`}
        style={{ "--x": x, "--y": y }}
        key={rolls_thrown}
      >
        {faces.map((face, place) => (
          <Cube
            key={place}
            face={face}
            tone={roll?.tone ?? "plain"}
            variety={rolls_thrown * 5 + place * 4 + 2}
          />
        ))}
        {roll && <p class={`tray-caption ${roll.tone}`}>{roll.caption}</p>}
      </div>
      <p class="tray-note" data-hint={Boolean(hint) || undefined}>
        <span class={advice && !waiting ? "spare" : ""}>
          {waiting ? _("Got your tap. One moment…") : hint || note}
        </span>{" "}
        <b>{advice}</b>
      </p>
    </section>
  );
}
