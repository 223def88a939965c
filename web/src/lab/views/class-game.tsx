import { signal } from "@preact/signals";
import { readStored, writeStored } from "../../storage/local";
import { board, problem, start } from "../class-session";
import { labRules } from "../settings";
import { useRoute } from "../use-route";
import { Problem, Waiting } from "../working";
import { ClassBoard } from "./class-board";

const NAMES_KEY = "sevens.lab.names.v1";

const names = signal(readStored(NAMES_KEY) ?? "");

function Setup() {
  const rules = labRules.value;
  const lines = useRoute("lab.describe", { rules }).value?.class_game ?? [];
  const begin = async () => {
    await start(rules, names.value);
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
        <button type="button" class="button lab-go" onClick={begin}>
          Start the game
        </button>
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
            value={names.value}
            onInput={(event) => {
              names.value = event.currentTarget.value;
              writeStored(NAMES_KEY, names.value || null);
            }}
          />
        </label>
        <p id="lab-names-help" class="lab-muted">
          Names stay on this device. With none, pupils keep their own scores, on scrap paper or a{" "}
          <a href="#/lab/print">score sheet</a>.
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
      {game ? <ClassBoard game={game} /> : <Setup />}
    </>
  );
}
