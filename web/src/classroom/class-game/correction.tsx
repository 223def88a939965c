import { useState } from "preact/hooks";
import type { ClassView } from "../../../generated/routes";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { SheetButton } from "../../ui/sheet";
import { Select } from "../select";
import type { SendCommand } from "./source";

interface CorrectionProps {
  game: ClassView;
  send: SendCommand;
}

function CorrectionForm({ game, send }: CorrectionProps) {
  const [pupil, setPupil] = useState(0);
  const { sat_after = [], total } = game.pupils[pupil] ?? {};
  return (
    <>
      <Select
        label="Pupil"
        options={Object.fromEntries(game.pupils.map(({ name }, at) => [`${at}`, name]))}
        value={`${pupil}`}
        onChange={(at) => setPupil(Number(at))}
      />
      {game.corrections.map(
        (options, at) =>
          options.length > 1 && (
            <Choice
              key={at}
              legend={`Round ${at + 1}: sat at`}
              options={options}
              value={sat_after[at] ?? null}
              onChange={(rolls) => send({ do: "correct", pupil, round: at + 1, sat_after: rolls })}
            />
          ),
      )}
      <p role="status">{`Total ${total}`}</p>
    </>
  );
}

/** For a tap that was missed some rolls ago, when undoing would lose all the taps since. */
export function CorrectButton(props: CorrectionProps) {
  return (
    <SheetButton title="Correct a pupil’s score" label="Correct">
      {(close) => (
        <>
          <CorrectionForm {...props} />
          <Button kind="primary" onClick={close}>
            Done
          </Button>
        </>
      )}
    </SheetButton>
  );
}
