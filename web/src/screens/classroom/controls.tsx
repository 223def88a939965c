import type { Signal } from "@preact/signals";
import { useContext, useId, useState } from "preact/hooks";
import { Presenting } from "../../classroom/presenting";
import { Button } from "../../ui/button";
import { freshSeed, seed } from "./settings";
import type { Job } from "./use-job";

export function Slider(props: { label: string; min: number; max: number; bind: Signal<number> }) {
  const { label, min, max, bind } = props;
  const { value } = bind;
  const id = useId();
  const onChange = (to: number) => {
    bind.value = Math.min(max, Math.max(min, to));
  };
  const nudge = (by: number, sign: string, word: string) => (
    <Button
      kind="classroom-nudge"
      aria-label={`${label}: one ${word}`}
      onClick={() => onChange(value + by)}
    >
      {sign}
    </Button>
  );
  return (
    <div class="classroom-slider">
      <span>
        <label for={id}>{label}</label> <b aria-hidden="true">{value}</b>
      </span>
      {nudge(-1, "−", "less")}
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      {nudge(1, "+", "more")}
    </div>
  );
}

/** Buttons that start a simulation of each size, its seed, and its progress. */
export function Runner(props: {
  sizes: number[];
  noun: string;
  job: Job<{ progress: number }>;
  onRun(size: number): void;
}) {
  const id = useId();
  const presenting = useContext(Presenting);
  // A clicker runs each size in turn.
  const [cued, setCued] = useState(0);
  return (
    <div class="classroom-runner">
      <div class="classroom-row">
        {props.sizes.map((size, at) => (
          <Button
            key={size}
            kind="primary"
            data-cue={at === cued ? true : undefined}
            onClick={() => {
              setCued(at + 1);
              props.onRun(size);
            }}
          >
            <span class="visually-hidden">Run </span>
            {size.toLocaleString("en")} {props.noun}
          </Button>
        ))}
      </div>
      {!presenting && (
        <div class="classroom-row">
          <label for={id}>Seed</label>
          <input
            id={id}
            class="classroom-seed"
            type="text"
            inputMode="numeric"
            autocomplete="off"
            value={seed.value}
            onInput={(event) => {
              seed.value = event.currentTarget.value;
            }}
          />
          <Button
            onClick={() => {
              seed.value = freshSeed();
            }}
          >
            New seed
          </Button>
          <Progress label="Simulation" job={props.job} />
        </div>
      )}
    </div>
  );
}

/** Cancel stays in place when idle, so that it never takes the keyboard's focus away with it. */
export function Progress(props: {
  label: string;
  job: Job<{ progress: number }>;
  onRestart?(): void;
}) {
  const { running, state, cancel } = props.job;
  const restart = !running && state?.progress !== 1 ? props.onRestart : undefined;
  return (
    <div class="classroom-row classroom-progress">
      <progress aria-label={props.label} value={state?.progress ?? 0} />
      <Button aria-disabled={!running && !restart} onClick={restart ?? cancel}>
        {restart ? "Restart" : "Cancel"}
        <span class="visually-hidden"> {props.label.toLowerCase()}</span>
      </Button>
    </div>
  );
}
