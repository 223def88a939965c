import type { ComponentChildren } from "preact";
import type { WorksheetView } from "../../../../generated/routes";
import { choiceSetting } from "../../../classroom/address";
import { useRoute } from "../../../engine/use-route";
import { Button } from "../../../ui/button";
import { Choice } from "../../../ui/controls";
import { Slider } from "../controls";
import { classroomRules, HIGHEST_STOP, stopSetting } from "../settings";
import { Maths, Waiting } from "../working";
import { ThrowGrid } from "./dice";

const PAGES = [
  { value: "scores", title: "Score sheet" },
  { value: "worksheet", title: "Worksheet" },
  { value: "key", title: "Answer key" },
] as const;
/** The paper says only A or B, so that no pupil is handed a sheet marked "easier". */
const LEVELS = [
  { value: "easier", title: "Easier (A)", line: "Counting squares, in whole numbers." },
  { value: "harder", title: "Harder (B)", line: "Fractions, powers and expected value." },
] as const;
const ROLL_BOXES = 12;

const shown = choiceSetting(
  "page",
  "worksheet",
  PAGES.map(({ value }) => value),
);
const level = choiceSetting(
  "level",
  "harder",
  LEVELS.map(({ value }) => value),
);
const stopAt = stopSetting("stop", 25);
export const PRINT_SETTINGS = [shown, level, stopAt];

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

function Paper(props: { sheet: WorksheetView; name: string; children: ComponentChildren }) {
  return (
    <article class="classroom-paper always-light">
      <header>
        <h3>
          {props.name} <small>{props.sheet.title}</small>
        </h3>
        {shown.value !== "key" && <p class="classroom-name-line">Name</p>}
      </header>
      {props.children}
    </article>
  );
}

function Boxes(props: { caption: string; row: string; rows: number; last: string[] }) {
  const { caption, row, rows, last } = props;
  return (
    <table class="classroom-boxes">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{row}</th>
          <th scope="colgroup" colSpan={ROLL_BOXES}>
            Turn score after each roll
          </th>
          <th scope="col">Banked</th>
        </tr>
      </thead>
      <tbody>
        {upTo(rows).map((number) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            {upTo(ROLL_BOXES + 1).map((box) => (
              <td key={box} />
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {last.map((label) => (
          <tr key={label}>
            <th class="classroom-sum" scope="row" colSpan={ROLL_BOXES + 1}>
              {label}
            </th>
            <td />
          </tr>
        ))}
      </tfoot>
    </table>
  );
}

function ScoreSheet({ sheet }: { sheet: WorksheetView }) {
  return (
    <Paper sheet={sheet} name="Score sheet">
      <p>{sheet.how_to_play.join(" ")}</p>
      <Boxes
        caption="The class game: stand to stay in, sit down to bank"
        row="Round"
        rows={sheet.rounds}
        last={["Total"]}
      />
      <Boxes
        caption={sheet.own_turns_task}
        row="Turn"
        rows={sheet.own_turns}
        last={["Total", `Mean (total ÷ ${sheet.own_turns})`]}
      />
    </Paper>
  );
}

function Worksheet({ sheet, isKey }: { sheet: WorksheetView; isKey: boolean }) {
  return (
    <Paper
      sheet={sheet}
      name={`${isKey ? "Answer key" : "Worksheet"} ${level.value === "easier" ? "A" : "B"}`}
    >
      <p>{sheet.how_to_play.join(" ")}</p>
      <ol class="classroom-questions" data-level={level.value}>
        <li>
          <div class="classroom-grid-question">
            <p>{sheet.grid_task}</p>
            <ThrowGrid throws={sheet.throws} heading={(face) => face} blank={!isKey} />
          </div>
        </li>
        {sheet.questions.map(({ question, answer }) => (
          <li key={question}>
            <p>{question}</p>
            <p class={isKey ? "classroom-answer" : "classroom-answer-line"}>
              {isKey && <Maths text={answer} />}
            </p>
          </li>
        ))}
      </ol>
    </Paper>
  );
}

export function Handouts() {
  const rules = classroomRules.value;
  const { value: sheet, error } = useRoute("classroom.handouts", {
    rules,
    stop_at: stopAt.value,
    level: level.value,
  });
  if (!sheet) return <Waiting error={error} />;
  return (
    <div class="classroom-handouts">
      <div class="classroom-handout-choice">
        <Choice
          legend="Each is one page, for the rules chosen"
          options={PAGES}
          value={shown.value}
          onChange={(page) => {
            shown.value = page;
          }}
        />
        {shown.value !== "scores" && (
          <Choice
            legend="Level"
            options={LEVELS}
            value={level.value}
            onChange={(to) => {
              level.value = to;
            }}
          />
        )}
        <Slider label="Stop at" min={1} max={HIGHEST_STOP} bind={stopAt} />
        <Button kind="primary" onClick={() => print()}>
          Print the {PAGES.find(({ value }) => value === shown.value)?.title.toLowerCase()}
        </Button>
      </div>
      {shown.value === "scores" ? (
        <ScoreSheet sheet={sheet} />
      ) : (
        <Worksheet sheet={sheet} isKey={shown.value === "key"} />
      )}
    </div>
  );
}
