import type { ClassView } from "../../../../generated/routes";
import { ClassScreen, focusRoll } from "../../../classroom/class-game/screen";
import { useRoute } from "../../../engine/use-route";
import { Button } from "../../../ui/button";
import { SheetButton } from "../../../ui/sheet";
import { abandon, classView, problem, send, start } from "../class-source";
import { NamesBox, pastedNames } from "../pasted/names";
import { classroomRules } from "../settings";
import { Problem, Waiting } from "../working";

function Setup() {
  const rules = classroomRules.value;
  const lines = useRoute("classroom.describe", { rules }).value?.class_game ?? [];
  const begin = async () => {
    await start(rules, pastedNames.text.value, pastedNames.choices.value);
    focusRoll();
  };
  return (
    <div class="classroom-split">
      <div class="felt classroom-felt classroom-class-rules">
        <ol>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
        <Button kind="classroom-go" onClick={begin}>
          Start the game
        </Button>
      </div>
      <div class="classroom-side">
        <NamesBox describedBy="classroom-names-help" />
        <p id="classroom-names-help" class="classroom-muted">
          Names stay on this device. With none, pupils keep their own scores, on scrap paper or a{" "}
          <a href="#/lab/print">score sheet</a>. Or they can{" "}
          <a href="#/room">play from their own devices</a>.
        </p>
      </div>
    </div>
  );
}

function Playing({ game }: { game: ClassView }) {
  const chosen = useRoute("classroom.describe", { rules: classroomRules.value }).value?.class_game;
  const rulesDiffer = chosen && chosen.join() !== game.class_game.join();
  return (
    <ClassScreen source={{ view: game, send }}>
      <SheetButton title="Start a new game?" label="New game">
        {(close) => (
          <>
            <p>The scores of this game will be erased, and Undo cannot bring them back.</p>
            <div class="classroom-row">
              <Button kind="primary" onClick={close}>
                Keep this game
              </Button>
              <Button onClick={abandon}>Start again</Button>
            </div>
          </>
        )}
      </SheetButton>
      {rulesDiffer && !game.is_over && (
        <p class="classroom-muted">This game keeps the rules that it began with.</p>
      )}
    </ClassScreen>
  );
}

export function ClassGame() {
  const game = classView.value;
  if (game === undefined) return <Waiting />;
  return (
    <>
      <Problem error={problem.value} />
      {game ? <Playing game={game} /> : <Setup />}
    </>
  );
}
