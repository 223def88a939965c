import { useRef } from "preact/hooks";
import { switchSetting } from "../../../classroom/address";
import { Figure, Table } from "../../../classroom/figure";
import { useRoute } from "../../../engine/use-route";
import { storedText } from "../../../storage/local";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/button";
import { SheetButton } from "../../../ui/sheet";
import { classroomRules, HIGHEST_STOP } from "../settings";
import { Problem, Waiting } from "../working";

/** A name and a number on each line. Names stay on the device, and out of the address. */
export const guessed = storedText("sevens.lab.guesses.v1");
export const ranked = switchSetting("ranked");

function EditList({ problem }: { problem: string | undefined }) {
  return (
    <SheetButton title="The class’s numbers" label="Edit the list">
      {(close) => (
        <>
          <label class="classroom-field">
            A name and a number on each line, or just numbers
            <textarea
              rows={8}
              placeholder="Ada 30"
              spellcheck={false}
              value={guessed.text.value}
              onInput={(event) => guessed.change(event.currentTarget.value)}
            />
          </label>
          <p class="problem" role="status">
            {problem}
          </p>
          <div class="classroom-row">
            <Button kind="primary" onClick={close}>
              Done
            </Button>
            <Button onClick={() => guessed.change("")}>Clear</Button>
          </div>
        </>
      )}
    </SheetButton>
  );
}

export function Chosen() {
  const list = useRoute("classroom.guesses", { text: guessed.text.value }).value;
  // The engine remembers each exact mean, so working them out now spares the class a wait later.
  useRoute(
    "classroom.ranking",
    list ? { rules: classroomRules.value, text: guessed.text.value } : null,
  );
  return (
    <ul class="classroom-chosen" aria-label="Numbers chosen">
      {list?.guesses.map(({ name, stop_at }, at) => (
        <li key={at}>
          <bdi translate={false}>{name}</bdi> <b>{stop_at}</b>
        </li>
      ))}
    </ul>
  );
}

export function TakeGuesses() {
  const list = useRoute("classroom.guesses", { text: guessed.text.value }).value;
  const name = useRef<HTMLInputElement>(null);
  const stop = useRef<HTMLInputElement>(null);
  const add = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const who = name.current?.value.trim();
    const line = `${who}\t${stop.current?.valueAsNumber}`.trim();
    guessed.change(`${guessed.text.value.trimEnd()}\n${line}`.trimStart());
    announce(`Added ${line}.`);
    event.currentTarget.reset();
    (who ? name : stop).current?.focus();
  };
  return (
    <div class="classroom-card classroom-guesses">
      <div class="classroom-row">
        <form class="classroom-row" autocomplete="off" onSubmit={add}>
          <label class="classroom-field">
            Name (optional)
            <input ref={name} type="text" maxLength={40} spellcheck={false} />
          </label>
          <label class="classroom-field">
            I would stop at
            <input ref={stop} type="number" min={1} max={HIGHEST_STOP} required />
          </label>
          <Button type="submit">Add</Button>
        </form>
        <EditList problem={list?.problem} />
      </div>
      <Problem error={list?.problem} />
      <Chosen />
    </div>
  );
}

export function Ranking({ about }: { about: string }) {
  const { value: view, error } = useRoute("classroom.ranking", {
    rules: classroomRules.value,
    text: guessed.text.value,
  });
  if (!view) return <Waiting error={error} />;
  return (
    <div class="classroom-stack">
      <p class="classroom-verdict" role="status">
        {view.verdict}
      </p>
      <div class="classroom-pair classroom-grow">
        <Figure sheet={view.sheet} about={about} chart={(charts) => charts.chosen(view)} />
        <div class="classroom-card classroom-figure classroom-ranking">
          <Table sheet={{ ...view.sheet, caption: "Places" }} />
        </div>
      </div>
    </div>
  );
}

export function Guesses({ about }: { about: string }) {
  return (
    <div class="classroom-stack">
      {ranked.value ? <Ranking about={about} /> : <TakeGuesses />}
      <div class="classroom-row">
        <Button
          kind="primary"
          onClick={() => {
            ranked.value = !ranked.value;
          }}
        >
          {ranked.value ? "Back to the numbers" : "Rank the class"}
        </Button>
        <p class="classroom-muted">By the exact mean score of a turn, so luck plays no part.</p>
      </div>
    </div>
  );
}
