import type { DiceBoard as Board } from "../../generated/routes";
import { _ } from "../language/words";
import type { BoardProps } from "../ui/board";
import { Button } from "../ui/button";
import { Switch } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { useBefore } from "../ui/motion";
import { RecordLine, RuleTags } from "../ui/record-line";
import { nearSeat } from "../ui/seat";
import { usePause, useSingleTap } from "../ui/timing";
import { Log } from "./log";
import { Scores } from "./scores";
import { Tray } from "./tray";
import "./board.css";

/** Long enough to see the seven and take one's finger away. */
const CHANGE_HANDS_MS = 1600;
const BUST = _("Seven wipes the turn");

interface DiceBoardProps extends BoardProps<Board> {
  /** Without it, or in a daily, the title stands in place of the switch. */
  onBust?: (bust: boolean) => void;
}

function RulesInForce({ view, board, onBust }: DiceBoardProps) {
  const bust = view.setup.rules.bust === true;
  const daily = view.occasion === "daily";
  const target = _("First to {target}", { target: board.target });
  if (!daily && !onBust) return <div class="dice-rule">{view.title}</div>;
  return (
    <div class="dice-rule">
      {onBust && !daily ? (
        <Switch label={BUST} checked={bust} onChange={onBust} />
      ) : (
        <b class="occasion">{view.title}</b>
      )}
      <span>{target}</span>
      <RuleTags tags={daily && bust ? [BUST, ...board.house_rules] : board.house_rules} />
    </div>
  );
}

function Controls({ view, board, advised: [advised], waiting, onMove }: BoardProps<Board>) {
  const once = useSingleTap();
  // On a shared device a seven hands the screen to the next person, under a finger still tapping.
  const position = `${view.id} ${view.turn}`;
  const before = useBefore(view, position);
  const changedHands =
    before?.id === view.id && before.phase === "person" && before.seat !== view.seat;
  const held = usePause(changedHands && board.roll?.tone === "out" && position, CHANGE_HANDS_MS);
  const mayRoll = view.phase === "person" && !held;
  const roll = () => mayRoll && once(() => onMove("roll"));
  const stop = () => board.can_stop && onMove("stop");
  useKeys({ r: roll, s: stop });
  // Translators: under Stop, on its button: the points that stopping would make safe.
  const bank = _("bank {points}", { points: board.turn_score });
  // aria-disabled, because a disabled button would drop the keyboard's focus.
  return (
    <div class="dice-controls">
      <Button
        kind={advised === "stop" ? "advised" : ""}
        aria-disabled={!board.can_stop}
        aria-busy={waiting === "stop"}
        onClick={stop}
      >
        {_("Stop")} {board.can_stop && <small>{bank}</small>}
      </Button>
      <Button
        kind={advised === "roll" ? "gold advised" : "gold"}
        aria-disabled={!mayRoll}
        data-focus="move"
        aria-busy={waiting === "roll"}
        onClick={roll}
      >
        {/* Translators: the main button, which throws the dice. Also heads a column of rolls. */}
        {_("Roll")}
      </Button>
    </div>
  );
}

export function DiceBoard(props: DiceBoardProps) {
  const { view, board, near = nearSeat(view) } = props;
  return (
    <>
      <RulesInForce {...props} />
      <Scores view={view} board={board} near={near} />
      <Tray {...props} near={near} />
      <Log seats={view.seats} turns={board.log} />
      {!view.result && <Controls {...props} />}
      <RecordLine view={view} />
    </>
  );
}
