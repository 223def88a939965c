import type { WorkingStep } from "../../../generated/routes";

const FRACTION_OR_POWER = /(\d+\/\d+|\^\d+)/;

/** Text from the engine, with 5/6 stacked as on a blackboard and ^3 raised. */
export function Maths({ text }: { text: string }) {
  const parts = text.split(FRACTION_OR_POWER).map((part, at) => {
    if (at % 2 === 0) return part;
    const [top, bottom] = part.split("/");
    return bottom ? (
      <span key={at} class="classroom-fraction">
        <span>{top}</span>
        <span class="visually-hidden">/</span>
        <span>{bottom}</span>
      </span>
    ) : (
      <sup key={at}>
        <span class="visually-hidden"> to the power </span>
        {part.slice(1)}
      </sup>
    );
  });
  return <>{parts}</>;
}

export function Working({ steps }: { steps: WorkingStep[] }) {
  return (
    <dl class="classroom-working">
      {steps.map(({ label, working }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Maths text={working} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The one number that the back row has to see. */
export function Headline(props: { figure: string; meaning: string; quiet?: boolean }) {
  const { figure, meaning, quiet } = props;
  return (
    <p class="classroom-headline" role="status" aria-busy={quiet}>
      <strong>{figure}</strong> <span>{meaning}</span>
    </p>
  );
}

export function Problem({ error }: { error: string | undefined }) {
  return error ? (
    <p class="problem" role="alert">
      {error}
    </p>
  ) : null;
}

export function Waiting({ error }: { error?: string | undefined }) {
  return error ? <Problem error={error} /> : <p class="classroom-waiting">Working it out…</p>;
}
