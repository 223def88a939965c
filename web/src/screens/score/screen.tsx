/** The scorekeeper: the form for a first sheet, and then the sheet of either game. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { _ } from "../../language/words";
import { catchLostFocus } from "../../ui/focus";
import { Lazy } from "../../ui/lazy";
import { Sheet } from "../../ui/sheet";
import { isAtDice } from "./at-dice";
import { CardScores } from "./cards";
import { CorrectSheet } from "./correct";
import { DiceScores } from "./dice";
import { failure, follow, sheet } from "./keeper";
import { SetupForm } from "./setup";
import { ShareText } from "./share";
import type { SheetName } from "./sheets";
import "./score.css";

function Welcome() {
  return (
    <div class="page score">
      <h1 class="visually-hidden">{_("Scorekeeper")}</h1>
      <p>{_("Play with real dice or a real pack, and let this page add up.")}</p>
      <SetupForm />
    </div>
  );
}

export function ScoreScreen({ isReview }: { isReview: boolean }) {
  const [shown, open] = useState<SheetName | null>(null);
  const close = () => open(null);
  const kept = sheet.value;
  const dice = kept?.dice;
  useEffect(follow, []);
  useLayoutEffect(() => {
    isAtDice.value = Boolean(dice);
  }, [Boolean(dice)]);
  // A first sheet, or one of the other game, takes away the form that began it.
  useEffect(() => {
    if (kept) catchLostFocus();
  }, [kept?.setup.game, shown]);
  if (kept === null) return <Welcome />;
  if (!kept) {
    return (
      <p class="page" role="status">
        {failure.value || _("Opening…")}
      </p>
    );
  }
  if (isReview && dice) {
    return (
      <Lazy load={() => import("./review")}>
        {({ DiceReview }) => <DiceReview key={dice.save} save={dice.save} />}
      </Lazy>
    );
  }
  return (
    <>
      {dice && <DiceScores view={dice} open={open} />}
      {kept.cards && <CardScores view={kept.cards} open={open} />}
      {shown === "correct" && dice && (
        <CorrectSheet stored={kept.stored} dice={dice} close={close} />
      )}
      {shown === "share" && <ShareText stored={kept.stored} close={close} />}
      {shown === "setup" && (
        <Sheet title={_("Players and house rules")} onClose={close} onDiscard={close}>
          <SetupForm kept={kept} onDone={close} />
        </Sheet>
      )}
    </>
  );
}
