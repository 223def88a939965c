import { useEffect } from "preact/hooks";
import type { LabPasted, LabTally } from "../../../generated/routes";
import { call } from "../../engine/client";
import { type Answer, useRoute } from "../../engine/use-route";
import { storedText } from "../../storage/local";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { SheetButton } from "../../ui/sheet";
import { Runner, Slider } from "../controls";
import { Figure } from "../figure";
import { HIGHEST_STOP, labRules, seed, stopAt } from "../settings";
import { useJob } from "../use-job";
import { Problem, Waiting, Working } from "../working";

const SIZES = [10, 1000, 100_000];
const SCORES_ECHOED = 40;
/** A run would be over before anyone saw it, so its steps are spaced out. */
const PAUSES_MS: Record<number, number> = { 10: 300, 1000: 100, 100000: 70 };

const { text: pastedText, change: paste } = storedText("sevens.lab.pasted.v1");

function PasteBox({ answer }: { answer: Answer<LabPasted> }) {
  const { scores = [], notes = [] } = answer.value ?? {};
  return (
    <SheetButton
      title="The class’s scores"
      label={`${scores.length ? "Edit" : "Paste"} the class’s scores`}
    >
      {(close) => (
        <>
          <label class="lab-field">
            Paste a spreadsheet column, or type the turn scores
            <textarea
              rows={6}
              placeholder="28, 0, 0, 31, 25"
              aria-describedby="lab-paste-result"
              aria-invalid={Boolean(answer.error)}
              spellcheck={false}
              autofocus
              value={pastedText.value}
              onInput={(event) => paste(event.currentTarget.value)}
            />
          </label>
          <div id="lab-paste-result" role="status">
            {answer.error && <p class="problem">{answer.error}</p>}
            {scores.length > 0 && (
              <p>
                <b>Read {scores.length.toLocaleString("en")}:</b>{" "}
                {scores.slice(0, SCORES_ECHOED).join(", ")}
                {scores.length > SCORES_ECHOED && "…"}
              </p>
            )}
            <p class="lab-muted">
              {notes.join(" ") || "Names and headings are fine. A turn that was lost scores 0."}
            </p>
          </div>
          <div class="lab-row">
            <Button kind="primary" onClick={close}>
              Done
            </Button>
            <Button onClick={() => paste("")}>Clear</Button>
          </div>
        </>
      )}
    </SheetButton>
  );
}

export function Experiment({ about }: { about: string }) {
  const turn = { rules: labRules.value, stop_at: stopAt.value };
  const plan = { ...turn, seed: seed.value };
  const job = useJob<LabTally>(plan);
  const pasted = useRoute("lab.pasted_scores", { text: pastedText.value });
  const scores = pasted.value?.scores ?? [];
  const { value: view, error } = useRoute("lab.compare_turns", {
    ...turn,
    run: job.state,
    pasted: scores,
  });
  const result = job.state && !job.running ? view?.steps[1] : undefined;
  useEffect(() => {
    if (result) announce(`${result.label}. Mean ${result.working}.`);
  }, [result?.label, result?.working]);
  if (!view) return <Waiting error={error} />;

  const run = (turns: number) =>
    job.start((so_far) => call("lab.run_turns", { ...plan, turns, so_far }), PAUSES_MS[turns]);
  const detail = `${about}. Stopping at ${turn.stop_at}.${job.state ? ` Seed ${plan.seed}.` : ""}`;
  return (
    <div class="lab-stack">
      <div class="lab-pair lab-bar">
        <div class="lab-runner">
          <Slider label="Stop at" min={1} max={HIGHEST_STOP} bind={stopAt} />
          <div class="lab-row">
            <PasteBox answer={pasted} />
            {pasted.error && <span class="problem">They could not be read.</span>}
          </div>
        </div>
        <Runner sizes={SIZES} noun="turns" job={job} onRun={run} />
      </div>
      <Problem error={job.error} />
      <div class="lab-pair lab-grow">
        <Figure
          sheet={view.spread_sheet}
          about={detail}
          chart={(charts) => charts.spread(view.exact, view.simulated, view.pasted)}
        />
        <Figure sheet={view.means_sheet} about={detail} chart={(draw) => draw.runningMean(view)} />
      </div>
      <Working steps={view.steps} />
    </div>
  );
}
