import type { DiceBoard as Board } from "../../generated/routes";
import type { BoardProps } from "../ui/board";
import { Button } from "../ui/button";
import { Switch } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { RecordLine } from "../ui/record-line";
import { useSingleTap } from "../ui/timing";
import { Log } from "./log";
import { Scoreboard, StatusBar } from "./scores";
import { Tray } from "./tray";
import "./board.css";

interface DiceBoardProps extends BoardProps<Board> {
  /** Without it, the rules' title stands in place of the switch. */
  onBust?: (bust: boolean) => void;
}

function Controls({ view, board, advised: [advised], waiting, onMove }: BoardProps<Board>) {
  const once = useSingleTap();
  const roll = () => view.phase === "person" && once(() => onMove("roll"));
  const stop = () => board.can_stop && onMove("stop");
  useKeys({ r: roll, s: stop });
  // aria-disabled, because a disabled button would drop the keyboard's focus.
  return (
    <div class="dice-controls">
      <Button
        kind={advised === "stop" ? "advised" : ""}
        aria-disabled={!board.can_stop}
        aria-busy={waiting === "stop"}
        onClick={stop}
      >
        Stop {board.can_stop && <small>bank {board.turn_score}</small>}
      </Button>
      <Button
        kind={advised === "roll" ? "gold advised" : "gold"}
        aria-disabled={view.phase !== "person"}
        data-focus="move"
        aria-busy={waiting === "roll"}
        onClick={roll}
      >
        Roll
      </Button>
    </div>
  );
}

export function DiceBoard({ onBust, ...props }: DiceBoardProps) {
  const { view, board } = props;
  const bust = view.setup.rules.bust === true;
  return (
    <>
      <div class="dice-rule">
        {onBust && <Switch label="Seven wipes the turn" checked={bust} onChange={onBust} />}
        <span>{onBust ? `First to ${board.target.toLocaleString("en")}` : view.title}</span>
      </div>
      <StatusBar seats={view.seats} board={board} />
      <Scoreboard seats={view.seats} board={board} />
      <Tray {...props} />
      <Log seats={view.seats} turns={board.log} />
      {!view.result && <Controls {...props} />}
      <RecordLine view={view} />
    </>
  );
}
