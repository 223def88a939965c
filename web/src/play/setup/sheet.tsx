import { useState } from "preact/hooks";
import { RuleForm } from "../../rules/form";
import { shownRules } from "../../rules/offer";
import { Button } from "../../ui/button";
import { messageOf } from "../../ui/notices";
import { Sheet } from "../../ui/sheet";
import { opening } from "../opening";
import type { TableSheetProps } from "../sheets";
import { SeatFields } from "./seats";
import "./setup.css";

export function SetupSheet({ session, close }: TableSheetProps) {
  const offer = opening.games[session.game];
  const { setup } = session.view.value;
  const [seats, setSeats] = useState(setup.seats);
  const [wanted, setWanted] = useState(shownRules(offer.rules, setup.rules));
  const [problem, setProblem] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    const chosen = { ...setup, seats, rules: shownRules(offer.rules, wanted) };
    session.start(chosen).then(close, (error) => setProblem(messageOf(error)));
  };
  const reset = () => {
    setSeats(offer.standard.seats);
    setWanted({});
  };
  return (
    <Sheet title="Players and house rules" onClose={close} isForm>
      <form class="setup" noValidate onSubmit={submit} onInput={() => setProblem("")}>
        <SeatFields offer={offer} seats={seats} onChange={setSeats} />
        <RuleForm fields={offer.rules} wanted={wanted} onChange={setWanted} />
        <div class="setup-foot">
          <p class="problem" role="alert">
            {problem}
          </p>
          <Button onClick={reset}>Defaults</Button>
          <Button type="submit" kind="primary">
            Start game
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
