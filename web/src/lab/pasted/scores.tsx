import type { LabDoubt, LabMark, LabScores } from "../../../generated/routes";
import { type Answer, useRoute } from "../../engine/use-route";
import { Button } from "../../ui/button";
import { Choice, Switch } from "../../ui/controls";
import { SheetButton } from "../../ui/sheet";
import { PasteBox } from "./box";
import { Grid } from "./grid";
import { storedPaste, tickRow, withItem } from "./stored";

const SCORES_ECHOED = 20;
const MARKS_SHOWN = 4;
const MEANINGS = [
  { value: "zero", title: "A lost turn: 0" },
  { value: "skip", title: "No turn" },
];

const paste = storedPaste("pasted");

/** There are no scores until every doubt is settled. */
export function useClassScores() {
  const [text, choices] = [paste.text.value, paste.choices.value];
  const asked = useRoute("lab.pasted_scores", { text, choices });
  const answer: Answer<LabScores> = text.trim() ? asked : {};
  return { answer, scores: answer.value?.scores ?? [], inOrder: answer.value?.in_order ?? true };
}

/** The answers that take one tap. They go when tapped, so the focus moves to the result. */
function Answers({ doubt }: { doubt: LabDoubt }) {
  const row = doubt.place?.[0] ?? 0;
  const answer = (label: string, act: () => void) => (
    <Button
      onClick={() => {
        act();
        document.getElementById("lab-paste-result")?.focus();
      }}
    >
      {label}
    </Button>
  );
  const all = doubt.columns.length > 1 ? "They are all turn scores" : "Yes, they are turn scores";
  return (
    <div class="lab-row">
      {doubt.kind === "columns" && answer(all, () => paste.choose({ columns: doubt.columns }))}
      {(doubt.kind === "summary" || doubt.kind === "cell") &&
        answer(`Leave out row ${row + 1}`, () => tickRow(paste, row, false))}
      {doubt.kind === "summary" && answer("It counts", () => tickRow(paste, row, true))}
    </div>
  );
}

function Meaning({ mark: { name, shown } }: { mark: LabMark }) {
  const { zero, skip } = paste.choices.value;
  return (
    <Choice
      legend={`What does ${shown} mean?`}
      options={MEANINGS}
      value={zero.includes(name) ? "zero" : skip.includes(name) ? "skip" : ""}
      onChange={(to) =>
        paste.choose({
          zero: withItem(zero, name, to === "zero"),
          skip: withItem(skip, name, to === "skip"),
        })
      }
    />
  );
}

function Reading({ read: { preview, marks } }: { read: LabScores }) {
  const { frequencies, frequencies_first } = paste.choices.value;
  const asked = marks.findIndex(({ name }) => name === preview.doubt?.mark);
  const reach = preview.doubt ? Math.max(MARKS_SHOWN, asked + 1) : marks.length;
  return (
    <>
      {marks.slice(0, reach).map((mark) => (
        <Meaning key={mark.name} mark={mark} />
      ))}
      <Grid preview={preview} paste={paste} />
      {preview.letters.length > 1 && (
        <Switch
          label="These are frequencies"
          line="Each score, and how often it came."
          checked={frequencies}
          onChange={(to) => paste.choose({ frequencies: to })}
        />
      )}
      {frequencies && (
        <Switch
          label="The frequencies come first"
          checked={frequencies_first}
          onChange={(to) => paste.choose({ frequencies_first: to })}
        />
      )}
    </>
  );
}

export function ScoresButton({ answer: { value: read, error } }: { answer: Answer<LabScores> }) {
  const { scores = [], notes = [] } = read ?? {};
  const doubt = read?.preview.doubt;
  const verb = error || doubt ? "Check" : scores.length ? "Edit" : "Paste";
  return (
    <div class="lab-row">
      <SheetButton title="The class’s scores" label={`${verb} the class’s scores`}>
        {(close) => (
          <PasteBox
            paste={paste}
            label="Paste or type the turn scores, or drop a CSV file"
            field={{
              placeholder: "28, 0, 0, 31, 25",
              autofocus: true,
              "aria-describedby": "lab-paste-result",
              "aria-invalid": Boolean(error) || doubt?.kind === "cell",
            }}
          >
            <div id="lab-paste-result" role="status" tabIndex={-1}>
              {error && <p class="problem">{error}</p>}
              {doubt && (
                <p class="lab-asking">
                  {doubt.text} {doubt.kind === "columns" && "Tick the columns that count."}
                </p>
              )}
              {scores.length > 0 && (
                <p>
                  <b>Read {scores.length.toLocaleString("en")}:</b>{" "}
                  {scores.slice(0, SCORES_ECHOED).join(", ")}
                  {scores.length > SCORES_ECHOED && "…"}
                </p>
              )}
              <p class="lab-muted">
                {read ? notes.join(" ") : "Names and headings are fine. A lost turn scores 0."}
              </p>
            </div>
            {doubt && <Answers doubt={doubt} />}
            {read && <Reading read={read} />}
            <Button kind="primary" onClick={close}>
              Done
            </Button>
          </PasteBox>
        )}
      </SheetButton>
      {(error || doubt) && <span class="problem">They are not drawn yet.</span>}
    </div>
  );
}
