import { useRoute } from "../../engine/use-route";
import { Button } from "../../ui/button";
import { board, problem, start } from "../class-session";
import { NamesBox, pastedNames } from "../pasted/names";
import { labRules } from "../settings";
import { Problem, Waiting } from "../working";
import { Playing } from "./class-playing";

function Setup() {
  const rules = labRules.value;
  const lines = useRoute("lab.describe", { rules }).value?.class_game ?? [];
  const begin = async () => {
    await start(rules, pastedNames.text.value, pastedNames.choices.value);
    document.getElementById("lab-roll")?.focus();
  };
  return (
    <div class="lab-split">
      <div class="felt lab-felt lab-class-rules">
        <ol>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
        <Button kind="lab-go" onClick={begin}>
          Start the game
        </Button>
      </div>
      <div class="lab-side">
        <NamesBox describedBy="lab-names-help" />
        <p id="lab-names-help" class="lab-muted">
          Names stay on this device. With none, pupils keep their own scores, on scrap paper or a{" "}
          <a href="#/lab/print">score sheet</a>. Or they can{" "}
          <a href="#/room">play from their own devices</a>.
        </p>
      </div>
    </div>
  );
}

export function ClassGame() {
  const game = board.value;
  if (game === undefined) return <Waiting />;
  return (
    <>
      <Problem error={problem.value} />
      {game ? <Playing game={game} /> : <Setup />}
    </>
  );
}
