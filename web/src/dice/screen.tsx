import type { DiceBoard, TableView } from "../../generated/routes";
import { restart } from "../play/actions";
import { Frame } from "../play/frame";
import { useKeys, useSingleTap } from "../play/hooks";
import { RecordLine } from "../play/record-line";
import { Result } from "../play/result";
import { sessions } from "../play/session";
import { Switch } from "../ui/controls";
import { Log } from "./log";
import { Scoreboard, StatusBar } from "./scores";
import { Tray } from "./tray";
import "./screen.css";

const session = sessions.dice;

function Controls({ view, board }: { view: TableView; board: DiceBoard }) {
  const once = useSingleTap();
  const advised = session.coach.value?.options.find((option) => option.good)?.move;
  const roll = () => view.phase === "person" && once(() => session.move("roll"));
  const stop = () => board.can_stop && session.move("stop");
  useKeys({ r: roll, s: stop });
  // aria-disabled, because a disabled button would drop the keyboard's focus.
  return (
    <div class="dice-controls">
      <button
        type="button"
        class={advised === "stop" ? "button advised" : "button"}
        aria-disabled={!board.can_stop}
        onClick={stop}
      >
        Stop {board.can_stop && <small>bank {board.turn_score}</small>}
      </button>
      <button
        type="button"
        class={advised === "roll" ? "button gold advised" : "button gold"}
        aria-disabled={view.phase !== "person"}
        data-focus="move"
        onClick={roll}
      >
        Roll
      </button>
    </div>
  );
}

function RuleLine({ view }: { view: TableView }) {
  const { game, bust } = view.setup.rules;
  const choose = (bust: boolean) =>
    restart(session, ({ rules }) => ({ rules: { ...rules, bust } }));
  return (
    <div class="dice-rule">
      {game === "sevens-out" ? (
        <Switch label="Seven wipes the turn" checked={bust === true} onChange={choose} />
      ) : (
        <span>{view.title}</span>
      )}
      {game === "sevens-out" && <span>First to {view.dice?.target.toLocaleString("en")}</span>}
    </div>
  );
}

export function DiceScreen() {
  return (
    <Frame session={session}>
      {(view, open) =>
        view.dice && (
          <>
            <RuleLine view={view} />
            <StatusBar seats={view.seats} board={view.dice} />
            <Scoreboard seats={view.seats} board={view.dice} />
            <Tray view={view} board={view.dice} waiting={session.moving} />
            <Log seats={view.seats} turns={view.dice.log} />
            {view.result ? (
              <Result session={session} view={view} result={view.result} open={open} />
            ) : (
              <Controls view={view} board={view.dice} />
            )}
            <p class="dice-record">
              <RecordLine view={view} best="Best turn" />
            </p>
          </>
        )
      }
    </Frame>
  );
}
