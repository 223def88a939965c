import { useState } from "preact/hooks";
import type { LabBoard } from "../../../generated/routes";
import { useRoute } from "../../engine/use-route";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { SheetButton } from "../../ui/sheet";
import { abandon, closeRound, correct, enterRoll, roll, sitOrStand, undo } from "../class-session";
import { Select } from "../controls";
import { labRules } from "../settings";
import { ClassBoard } from "./class-board";

/** For a tap that was missed some rolls ago, when undoing would lose all the taps since. */
function Correction({ game }: { game: LabBoard }) {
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
              onChange={(rolls) => correct(at + 1, pupil, rolls)}
            />
          ),
      )}
      <p role="status">{`Total ${total}`}</p>
    </>
  );
}

export function Playing({ game }: { game: LabBoard }) {
  const chosen = useRoute("lab.describe", { rules: labRules.value }).value?.class_game;
  const rulesDiffer = chosen && chosen.join() !== game.class_game.join();
  return (
    <ClassBoard game={game} controls={{ roll, closeRound, sitOrStand, enterRoll, undo }}>
      {game.pupils.length > 0 && (
        <SheetButton title="Correct a pupil’s score" label="Correct">
          {(close) => (
            <>
              <Correction game={game} />
              <Button kind="primary" onClick={close}>
                Done
              </Button>
            </>
          )}
        </SheetButton>
      )}
      <SheetButton title="Start a new game?" label="New game">
        {(close) => (
          <>
            <p>The scores of this game will be lost.</p>
            <div class="lab-row">
              <Button kind="primary" onClick={close}>
                Keep this game
              </Button>
              <Button onClick={abandon}>Start again</Button>
            </div>
          </>
        )}
      </SheetButton>
      {rulesDiffer && !game.is_over && (
        <p class="lab-muted">This game keeps the rules that it began with.</p>
      )}
    </ClassBoard>
  );
}
