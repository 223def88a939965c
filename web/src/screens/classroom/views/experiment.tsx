import { useContext, useEffect } from "preact/hooks";
import type { TurnCounts } from "../../../../generated/routes";
import { Figure } from "../../../classroom/figure";
import { Presenting } from "../../../classroom/presenting";
import { call } from "../../../engine/client";
import { useRoute } from "../../../engine/use-route";
import { announce } from "../../../ui/announce";
import { Runner, Slider } from "../controls";
import { ScoresButton, useClassScores } from "../pasted/scores";
import { classroomRules, HIGHEST_STOP, seed, stopAt } from "../settings";
import { useJob } from "../use-job";
import { Problem, Waiting, Working } from "../working";
import type { CurveProps } from "./curves";

const SIZES = [10, 1000, 100_000];
/** A run would be over before anyone saw it, so its steps are spaced out. */
const PAUSES_MS: Record<number, number> = { 10: 300, 1000: 100, 100000: 70 };

export function Experiment({ about, bind = stopAt }: CurveProps) {
  const turn = { rules: classroomRules.value, stop_at: bind.value };
  const plan = { ...turn, seed: seed.value };
  const job = useJob<TurnCounts>(plan);
  const { answer, scores, inOrder } = useClassScores();
  // The stored scores are from some earlier class, which played to a stop of its own.
  const presenting = useContext(Presenting);
  const { value: view, error } = useRoute("classroom.compare_turns", {
    ...turn,
    run: job.state,
    pasted: presenting ? [] : scores,
    in_order: inOrder,
  });
  const result = job.state && !job.running ? view?.steps[1] : undefined;
  useEffect(() => {
    if (result) announce(`${result.label}. Mean ${result.working}.`);
  }, [result?.label, result?.working]);
  if (!view) return <Waiting error={error} />;

  const run = (turns: number) =>
    job.start(
      (so_far) => call("classroom.run_turns", { ...plan, turns, so_far }),
      PAUSES_MS[turns],
    );
  const detail = `${about}. Stopping at ${turn.stop_at}.${job.state ? ` Seed ${plan.seed}.` : ""}`;
  return (
    <div class="classroom-stack">
      <div class="classroom-pair classroom-bar">
        <div class="classroom-runner">
          <Slider label="Stop at" min={1} max={HIGHEST_STOP} bind={bind} />
          {!presenting && <ScoresButton answer={answer} />}
        </div>
        <Runner sizes={SIZES} noun="turns" job={job} onRun={run} />
      </div>
      <Problem error={job.error} />
      <div class="classroom-pair classroom-grow">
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
