import { useEffect } from "preact/hooks";
import type { LabTally } from "../../../generated/routes";
import { call } from "../../engine/client";
import { useRoute } from "../../engine/use-route";
import { announce } from "../../ui/announce";
import { Runner, Slider } from "../controls";
import { Figure } from "../figure";
import { ScoresButton, useClassScores } from "../pasted/scores";
import { HIGHEST_STOP, labRules, seed, stopAt } from "../settings";
import { useJob } from "../use-job";
import { Problem, Waiting, Working } from "../working";

const SIZES = [10, 1000, 100_000];
/** A run would be over before anyone saw it, so its steps are spaced out. */
const PAUSES_MS: Record<number, number> = { 10: 300, 1000: 100, 100000: 70 };

export function Experiment({ about }: { about: string }) {
  const turn = { rules: labRules.value, stop_at: stopAt.value };
  const plan = { ...turn, seed: seed.value };
  const job = useJob<LabTally>(plan);
  const { answer, scores, inOrder } = useClassScores();
  const { value: view, error } = useRoute("lab.compare_turns", {
    ...turn,
    run: job.state,
    pasted: scores,
    in_order: inOrder,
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
          <ScoresButton answer={answer} />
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
      <Problem error={view.warning} />
    </div>
  );
}
