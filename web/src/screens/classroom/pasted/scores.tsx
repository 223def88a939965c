import type { PastedMark, PastedScores } from "../../../../generated/routes";
import { type Answer, useRoute } from "../../../engine/use-route";
import { Button } from "../../../ui/button";
import { Choice, Switch } from "../../../ui/controls";
import { SheetButton } from "../../../ui/sheet";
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

/** There are no scores until every doubt is settled and the teacher has agreed to them. */
export function useClassScores() {
  const text = paste.text.value;
  const asked = useRoute("classroom.pasted_scores", { text, choices: paste.choices.value });
  const answer: Answer<PastedScores> = text.trim() ? asked : {};
  const scores = paste.agreed.value ? (answer.value?.scores ?? []) : [];
  return { answer, scores, inOrder: answer.value?.in_order ?? true };
}

const scoresOf = (read: PastedScores | undefined) => read?.rows.flatMap((row) => row.scores) ?? [];

/** The usual answer, in one tap. If a question remains, the focus moves to it. */
function Agree({ read, close }: { read: PastedScores | undefined; close: () => void }) {
  const doubt = read?.preview.doubt;
  const count = scoresOf(read).length;
  const answer = (label: string, act: () => void) => (
    <Button
      kind="primary"
      onClick={() => {
        act();
        if (count) close();
        else document.getElementById("classroom-paste-result")?.focus();
      }}
    >
      {label}
    </Button>
  );
  if (count) {
    const label = count > 1 ? `these ${count.toLocaleString("en")} scores` : "this score";
    return answer(`Count ${label}`, () => paste.choose({ ...doubt?.answer, agreed: true }));
  }
  if (doubt?.answer) return answer("Use the marked cells", () => paste.choose({ ...doubt.answer }));
  if (doubt?.kind !== "cell") return null;
  const row = doubt.place?.[0] ?? 0;
  return answer(`Leave out row ${row + 1}`, () => tickRow(paste, row, false));
}

function Meaning({ mark: { name, shown } }: { mark: PastedMark }) {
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

function Reading({ read: { preview, marks } }: { read: PastedScores }) {
  const { frequencies, frequencies_first } = preview.doubt?.answer ?? paste.choices.value;
  // Saying no to a suggestion of frequencies also has to settle the columns.
  const scoresOnly = preview.doubt?.answer ? { columns: preview.columns } : {};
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
          onChange={(to) =>
            paste.choose(to ? { frequencies: to } : { ...scoresOnly, frequencies: to })
          }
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

export function ScoresButton({ answer: { value: read, error } }: { answer: Answer<PastedScores> }) {
  const scores = scoresOf(read);
  const doubt = read?.preview.doubt;
  const isOpen = Boolean(error || doubt || (read && !paste.agreed.value));
  const verb = isOpen ? "Check" : scores.length ? "Edit" : "Paste";
  return (
    <div class="classroom-row">
      <SheetButton title="The class’s scores" label={`${verb} the class’s scores`}>
        {(close) => (
          <PasteBox
            paste={paste}
            label="Paste or type the turn scores, or drop a CSV or Excel file"
            field={{
              placeholder: "28, 0, 0, 31, 25",
              autofocus: true,
              "aria-describedby": "classroom-paste-result",
              "aria-invalid": Boolean(error) || doubt?.kind === "cell",
            }}
          >
            <div id="classroom-paste-result" role="status" tabIndex={-1}>
              {error && <p class="problem">{error}</p>}
              {doubt && (
                <p class="classroom-asking">
                  {doubt.text} {doubt.answer && "Are the marked cells the turns?"}
                </p>
              )}
              {scores.length > 0 && (
                <p>
                  <b>To count:</b> {scores.slice(0, SCORES_ECHOED).join(", ")}
                  {scores.length > SCORES_ECHOED && "…"}
                </p>
              )}
              <p class="classroom-muted">
                {read ? read.notes.join(" ") : "Names and headings are fine. A lost turn scores 0."}
              </p>
            </div>
            <Agree read={read} close={close} />
            {read && <Reading read={read} />}
          </PasteBox>
        )}
      </SheetButton>
      {isOpen && <span class="problem">They are not drawn yet.</span>}
    </div>
  );
}
