import type { DiceBoard as Board } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { useKeys } from "../../ui/keys";
import { useBefore } from "../../ui/motion";
import { usePause } from "../../ui/timing";
import { TryButton } from "../badge";
import type { BoardProps, Play } from "../props";
import { Log } from "./log";
import { Scores } from "./scores";
import { Tray } from "./tray";
import "./board.css";

/** Long enough to see the seven and take one's finger away. */
const CHANGE_HANDS_MS = 1600;

function Controls({
  board,
  gameId,
  turn,
  viewer,
  badges,
  play,
}: BoardProps<Board> & { play: Play }) {
  const { yourTurn, waiting, onMove } = play;
  // On a shared device a seven hands the screen to the next person, under a finger still tapping.
  const position = `${gameId} ${turn}`;
  const before = useBefore({ gameId, viewer, yourTurn }, position);
  const changedHands = before?.gameId === gameId && before.yourTurn && before.viewer !== viewer;
  const held = usePause(changedHands && board.roll?.tone === "out" && position, CHANGE_HANDS_MS);
  const mayRoll = yourTurn && !held;
  const mayStop = yourTurn && board.can_stop;
  const roll = () => mayRoll && onMove("roll");
  const stop = () => mayStop && onMove("stop");
  useKeys({ r: roll, s: stop });
  // Translators: under Stop, on its button: the points that stopping would make safe.
  const bank = _("bank {points}", { points: board.turn_score });
  // aria-disabled, because a disabled button would drop the keyboard's focus.
  return (
    <div class="dice-controls">
      <Button
        kind={badges?.stop?.tone === "good" ? "advised" : ""}
        aria-disabled={!mayStop}
        aria-busy={waiting === "stop"}
        onClick={stop}
      >
        {_("Stop")} {mayStop && <small>{bank}</small>}
      </Button>
      <Button
        kind={badges?.roll?.tone === "good" ? "gold advised" : "gold"}
        aria-disabled={!mayRoll}
        data-focus="move"
        aria-busy={waiting === "roll"}
        data-commits
        onClick={roll}
      >
        {/* Translators: the main button, which throws the dice. Also heads a column of rolls. */}
        {_("Roll")}
      </Button>
    </div>
  );
}

/** Stop and Roll on a board under study. One that is not legal keeps its place. */
function Tries({ badges, onTry }: BoardProps<Board>) {
  const roll = () => badges?.roll && onTry?.("roll");
  const stop = () => badges?.stop && onTry?.("stop");
  useKeys({ r: roll, s: stop });
  return (
    <div class="dice-tries">
      <TryButton label={_("Stop")} badge={badges?.stop} onClick={stop} />
      <TryButton label={_("Roll")} badge={badges?.roll} onClick={roll} />
    </div>
  );
}

export function DiceBoard(props: BoardProps<Board>) {
  const { board, seats, play } = props;
  return (
    <>
      <Scores {...props} />
      <Tray {...props} />
      {play && (
        <Log gameId={props.gameId} seats={seats} latest={board} askEarlier={play.askEarlier} />
      )}
      {play && !play.ended && (play.controls ?? <Controls {...props} play={play} />)}
      {props.onTry && <Tries {...props} />}
    </>
  );
}
