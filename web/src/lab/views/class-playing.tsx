import type { LabBoard } from "../../../generated/routes";
import { useRoute } from "../../engine/use-route";
import { Button } from "../../ui/button";
import { SheetButton } from "../../ui/sheet";
import { abandon, closeRound, enterRoll, roll, sitOrStand, undo } from "../class-session";
import { labRules } from "../settings";
import { ClassBoard } from "./class-board";

export function Playing({ game }: { game: LabBoard }) {
  const chosen = useRoute("lab.describe", { rules: labRules.value }).value?.class_game;
  const rulesDiffer = chosen && chosen.join() !== game.class_game.join();
  return (
    <ClassBoard game={game} controls={{ roll, closeRound, sitOrStand, enterRoll, undo }}>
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
