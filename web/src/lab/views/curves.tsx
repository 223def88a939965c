import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { LabCurve } from "../../../generated/routes";
import { type Answer, useRoute } from "../../engine/use-route";
import { numberSetting } from "../address";
import { Slider } from "../controls";
import { Figure } from "../figure";
import { HIGHEST_STOP, labRules, stopAt } from "../settings";
import { Headline, Waiting, Working } from "../working";

export const rolls = numberSetting("rolls", 3, 1, 15);
export const turnScore = numberSetting("score", 20, 0, 100);

/** The presented lesson gives each view a slider of its own, set to the question's number. */
export interface CurveProps {
  about: string;
  bind?: Signal<number>;
}

function Curve(props: {
  answer: Answer<LabCurve>;
  chart: "survival" | "worth";
  about: string;
  children: ComponentChildren;
}) {
  const { value: curve, error } = props.answer;
  if (!curve) return <Waiting error={error} />;
  return (
    <div class="lab-split">
      <div class="lab-main">
        {props.children}
        <Figure
          sheet={curve.sheet}
          about={props.about}
          chart={(charts) => charts[props.chart](curve)}
        />
      </div>
      <div class="lab-side">
        <Headline figure={curve.headline} meaning={curve.meaning} />
        <Working steps={curve.steps} />
      </div>
    </div>
  );
}

export function Survival({ about, bind = rolls }: CurveProps) {
  const answer = useRoute("lab.survival", { rules: labRules.value, rolls: bind.value });
  return (
    <Curve answer={answer} chart="survival" about={about}>
      <Slider label="Rolls" min={1} max={answer.value?.points.length ?? 1} bind={bind} />
    </Curve>
  );
}

export function OneMoreRoll({ about, bind = turnScore }: CurveProps) {
  const rules = labRules.value;
  const answer = useRoute("lab.one_more_roll", { rules, turn_score: bind.value });
  const highest = answer.value?.points.at(-1)?.x ?? 0;
  return (
    <Curve answer={answer} chart="worth" about={about}>
      <Slider label="Turn score" min={0} max={highest} bind={bind} />
    </Curve>
  );
}

export function StopAt({ about, bind = stopAt }: CurveProps) {
  const rules = labRules.value;
  const { value: view, error } = useRoute("lab.stop_at_n", { rules, stop_at: bind.value });
  if (!view) return <Waiting error={error} />;
  return (
    <div class="lab-stack">
      <div class="lab-pair lab-bar">
        <Slider label="Stop at" min={1} max={HIGHEST_STOP} bind={bind} />
        <Headline figure={view.headline} meaning={view.meaning} />
      </div>
      <div class="lab-pair lab-grow">
        <Figure sheet={view.spread_sheet} about={about} chart={(draw) => draw.spread(view.bars)} />
        <Figure sheet={view.means_sheet} about={about} chart={(draw) => draw.means(view)} />
      </div>
      <Working steps={view.steps} />
    </div>
  );
}
