import { useEffect } from "preact/hooks";
import type { DuelGames, ExactDuel } from "../../../../generated/routes";
import { choiceSetting } from "../../../classroom/address";
import { Figure } from "../../../classroom/figure";
import { Select } from "../../../classroom/select";
import { call } from "../../../engine/client";
import { useRoute } from "../../../engine/use-route";
import { announce } from "../../../ui/announce";
import { Progress, Runner, Slider } from "../controls";
import { classroomRules, HIGHEST_STOP, seed, stopSetting } from "../settings";
import { useJob } from "../use-job";
import { Headline, Problem, Waiting, Working } from "../working";

const SIZES = [100, 1000, 10_000];
const STRATEGIES = {
  "hold-at": "Stop at N",
  house: "House computer",
  "rule-of-thumb": "Rule of thumb",
  perfect: "Best play",
};

const KINDS = Object.keys(STRATEGIES) as (keyof typeof STRATEGIES)[];

function newSide(letter: string, stop: number) {
  return {
    kind: choiceSetting(letter, "hold-at", KINDS),
    stopAt: stopSetting(`${letter}-stop`, stop),
  };
}

type Side = ReturnType<typeof newSide>;

const A = newSide("a", 42);
const B = newSide("b", 20);
export const DUEL_SETTINGS = [A.kind, A.stopAt, B.kind, B.stopAt, seed];

function botName({ kind, stopAt }: Side): string {
  return kind.value === "hold-at" ? `hold-at-${stopAt.value}` : kind.value;
}

function Strategy({ letter, side }: { letter: string; side: Side }) {
  return (
    <div class="classroom-strategy">
      <Select
        label={`Player ${letter}`}
        options={STRATEGIES}
        value={side.kind.value}
        onChange={(kind) => {
          side.kind.value = kind;
        }}
      />
      {side.kind.value === "hold-at" && (
        <Slider label={`${letter} stops at`} min={1} max={HIGHEST_STOP} bind={side.stopAt} />
      )}
    </div>
  );
}

export function Duel({ about }: { about: string }) {
  const strategies: [string, string] = [botName(A), botName(B)];
  const pairing = { rules: classroomRules.value, strategies };
  const plan = { ...pairing, seed: seed.value };
  const exact = useJob<ExactDuel>(pairing);
  const games = useJob<DuelGames>(plan);
  const solve = () => exact.start(() => call("classroom.duel_exactly", pairing));
  useEffect(solve, [JSON.stringify(pairing)]);
  const { value: view, error } = useRoute("classroom.duel_result", {
    ...pairing,
    exact: exact.state?.wins ?? null,
    run: games.state,
  });
  const result = games.state && !games.running ? view?.steps.at(-1) : undefined;
  useEffect(() => {
    if (result) announce(`${result.label}: ${result.working}.`);
  }, [result?.working]);
  if (!view) return <Waiting error={error} />;

  const run = (count: number) =>
    games.start((so_far) => call("classroom.duel_games", { ...plan, games: count, so_far }));
  return (
    <div class="classroom-stack">
      <div class="classroom-pair classroom-bar">
        <Strategy letter="A" side={A} />
        <Strategy letter="B" side={B} />
      </div>
      <div class="classroom-split classroom-grow">
        <Figure sheet={view.sheet} about={about} chart={(charts) => charts.duel(view)} />
        <div class="classroom-side">
          <Headline figure={view.headline} meaning={view.meaning} quiet={games.running} />
          {exact.state?.progress !== 1 && (
            <Progress label="Exact result" job={exact} onRestart={solve} />
          )}
          <Working steps={view.steps} />
          <Problem error={exact.error || games.error} />
          <Runner sizes={SIZES} noun="games" job={games} onRun={run} />
        </div>
      </div>
    </div>
  );
}
