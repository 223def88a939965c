import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { WorkedCurve } from "../../../../generated/routes";
import { numberSetting } from "../../../classroom/address";
import { Figure } from "../../../classroom/figure";
import { type Answer, useRoute } from "../../../engine/use-route";
import { Slider } from "../controls";
import { classroomRules, HIGHEST_STOP, stopAt } from "../settings";
import { Headline, Waiting, Working } from "../working";

export const rolls = numberSetting("rolls", 3, 1, 15);
export const turnScore = numberSetting("score", 20, 0, 100);

/** The presented lesson gives each view a slider of its own, set to the question's number. */
export interface CurveProps {
  about: string;
  bind?: Signal<number>;
}

function Curve(props: {
  answer: Answer<WorkedCurve>;
  chart: "survival" | "worth";
  about: string;
  children: ComponentChildren;
}) {
  const { value: curve, error } = props.answer;
  if (!curve) return <Waiting error={error} />;
  return (
    <div class="classroom-split">
      <div class="classroom-main">
        {props.children}
        <Figure
          sheet={curve.sheet}
          about={props.about}
          chart={(charts) => charts[props.chart](curve)}
        />
      </div>
      <div class="classroom-side">
        <Headline figure={curve.headline} meaning={curve.meaning} />
        <Working steps={curve.steps} />
      </div>
    </div>
  );
}

export function Survival({ about, bind = rolls }: CurveProps) {
  const answer = useRoute("classroom.survival", { rules: classroomRules.value, rolls: bind.value });
  return (
    <Curve answer={answer} chart="survival" about={about}>
      <Slider label="Rolls" min={1} max={answer.value?.points.length ?? 1} bind={bind} />
    </Curve>
  );
}

export function OneMoreRoll({ about, bind = turnScore }: CurveProps) {
  const rules = classroomRules.value;
  const answer = useRoute("classroom.one_more_roll", { rules, turn_score: bind.value });
  const highest = answer.value?.points.at(-1)?.x ?? 0;
  return (
    <Curve answer={answer} chart="worth" about={about}>
      <Slider label="Turn score" min={0} max={highest} bind={bind} />
    </Curve>
  );
}

export function StopAt({ about, bind = stopAt }: CurveProps) {
  const rules = classroomRules.value;
  const { value: view, error } = useRoute("classroom.stop_at_n", { rules, stop_at: bind.value });
  if (!view) return <Waiting error={error} />;
  return (
    <div class="classroom-stack">
      <div class="classroom-pair classroom-bar">
        <Slider label="Stop at" min={1} max={HIGHEST_STOP} bind={bind} />
        <Headline figure={view.headline} meaning={view.meaning} />
      </div>
      <div class="classroom-pair classroom-grow">
        <Figure sheet={view.spread_sheet} about={about} chart={(draw) => draw.spread(view.bars)} />
        <Figure sheet={view.means_sheet} about={about} chart={(draw) => draw.means(view)} />
      </div>
      <Working steps={view.steps} />
    </div>
  );
}
