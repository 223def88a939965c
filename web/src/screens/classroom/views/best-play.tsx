import { useEffect } from "preact/hooks";
import type { MapStops } from "../../../../generated/routes";
import { numberSetting } from "../../../classroom/address";
import { Figure } from "../../../classroom/figure";
import { call } from "../../../engine/client";
import { useRoute } from "../../../engine/use-route";
import type { Rules } from "../../../table/rules/offer";
import { Progress, Slider } from "../controls";
import { classroomRules } from "../settings";
import { useJob } from "../use-job";
import { Headline, Problem, Waiting, Working } from "../working";

/** What has been worked out of each rule set's map, so that coming back to one is instant. */
const known = new Map<string, MapStops>();

const me = numberSetting("you", 0, 0, 999);
const opponent = numberSetting("opponent", 0, 0, 999);
export const MAP_SETTINGS = [me, opponent];

function PolicyMap({ rules, about }: { rules: Rules; about: string }) {
  const target = Number(rules.target);
  const highest = target - 1;
  const onMap = (score: number) => Math.min(highest, Math.max(0, Math.floor(score)));
  const scores = { me: onMap(me.value), opponent: onMap(opponent.value) };
  // An address, or the last rules, may have left a score beyond this target.
  useEffect(() => {
    [me.value, opponent.value] = [onMap(me.value), onMap(opponent.value)];
  }, [me.value, opponent.value]);
  const job = useJob<MapStops>(rules);
  const key = JSON.stringify(rules);
  const solve = () =>
    job.start(async () => {
      const step = await call("classroom.map_stops", {
        rules,
        so_far: known.get(key)?.stops ?? [],
      });
      known.set(key, step);
      return step;
    });
  useEffect(solve, []);
  const map = useRoute("classroom.map_drawing", { rules, stops: job.state?.stops ?? [] });
  const spot = useRoute("classroom.map_spot", { rules, ...scores });
  const drawing = map.value;
  if (!drawing || !spot.value) return <Waiting error={map.error ?? spot.error} />;

  return (
    <div class="classroom-split">
      <div class="classroom-main">
        <Figure
          sheet={drawing.sheet}
          about={about}
          chart={(charts) => charts.policy(drawing, target, me.value, opponent.value)}
          onPick={(x, y) => {
            me.value = onMap(x);
            opponent.value = onMap(y);
          }}
        />
        {job.state?.progress !== 1 && <Progress label="Map" job={job} onRestart={solve} />}
        <Problem error={job.error} />
      </div>
      <div class="classroom-side">
        <Headline figure={spot.value.headline} meaning={spot.value.meaning} />
        <Slider label="You" min={0} max={highest} bind={me} />
        <Slider label="Opponent" min={0} max={highest} bind={opponent} />
        <Working steps={spot.value.steps} />
      </div>
    </div>
  );
}

export function BestPlay({ about }: { about: string }) {
  return (
    <PolicyMap
      key={JSON.stringify(classroomRules.value)}
      rules={classroomRules.value}
      about={about}
    />
  );
}
