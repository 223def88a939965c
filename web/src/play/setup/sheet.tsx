import { useState } from "preact/hooks";
import { messageOf } from "../../ui/notices";
import { Sheet } from "../../ui/sheet";
import { opening } from "../opening";
import type { TableSheetProps } from "../sheets";
import { CardRuleFields, DiceRuleFields } from "./rules";
import { SeatFields } from "./seats";
import "./setup.css";

export function SetupSheet({ session, close }: TableSheetProps) {
  const [setup, setSetup] = useState(session.view.value.setup);
  const [problem, setProblem] = useState("");
  const offer = opening.choices.games[session.game];
  const RuleFields = session.game === "dice" ? DiceRuleFields : CardRuleFields;
  const submit = (event: Event) => {
    event.preventDefault();
    session.start(setup).then(close, (error) => setProblem(messageOf(error)));
  };
  return (
    <Sheet title="Players and house rules" onClose={close} isForm>
      <form class="setup" noValidate onSubmit={submit} onInput={() => setProblem("")}>
        <SeatFields
          offer={offer}
          seats={setup.seats}
          onChange={(seats) => setSetup({ ...setup, seats })}
        />
        <RuleFields rules={setup.rules} onChange={(rules) => setSetup({ ...setup, rules })} />
        <div class="setup-foot">
          <p class="problem" role="alert">
            {problem}
          </p>
          <button type="button" class="button" onClick={() => setSetup(offer.standard)}>
            Defaults
          </button>
          <button type="submit" class="button primary">
            Start game
          </button>
        </div>
      </form>
    </Sheet>
  );
}
