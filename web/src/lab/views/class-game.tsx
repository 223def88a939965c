import { useRoute } from "../../engine/use-route";
import { storedText } from "../../storage/local";
import { Button } from "../../ui/button";
import { board, problem, start } from "../class-session";
import { labRules } from "../settings";
import { Problem, Waiting } from "../working";
import { Playing } from "./class-playing";

const names = storedText("sevens.lab.names.v1");

function Setup() {
  const rules = labRules.value;
  const lines = useRoute("lab.describe", { rules }).value?.class_game ?? [];
  const begin = async () => {
    await start(rules, names.text.value);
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
        <label class="lab-field lab-grow">
          Pupils’ names, if you want scores kept
          <textarea
            class="lab-grow"
            rows={5}
            placeholder="One name a line"
            aria-describedby="lab-names-help"
            spellcheck={false}
            value={names.text.value}
            onInput={(event) => names.change(event.currentTarget.value)}
          />
        </label>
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
