import { useState } from "preact/hooks";
import type { SeatSetup } from "../../../generated/routes";
import { RuleForm } from "../../rules/form";
import { type Rules, shownRules } from "../../rules/offer";
import { Button } from "../../ui/button";
import { messageOf } from "../../ui/notices";
import { Sheet } from "../../ui/sheet";
import { opening } from "../opening";
import type { TableSheetProps } from "../sheets";
import { SeatFields } from "./seats";
import "./setup.css";

/** Forms that Back or Escape closed, by the game that was on the table. */
const drafts = new Map<string, { seats: SeatSetup[]; wanted: Rules }>();

export function SetupSheet({ session, close }: TableSheetProps) {
  const offer = opening.games[session.game];
  const { id, setup } = session.view.value;
  const table = `${session.game} ${id}`;
  const draft = drafts.get(table);
  const [seats, setSeats] = useState(draft?.seats ?? setup.seats);
  const [wanted, setWanted] = useState(draft?.wanted ?? shownRules(offer.rules, setup.rules));
  const [problem, setProblem] = useState("");
  const putAside = () => {
    drafts.set(table, { seats, wanted });
    close();
  };
  const discard = () => {
    drafts.delete(table);
    close();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const chosen = { ...setup, seats, rules: shownRules(offer.rules, wanted) };
    session.start(chosen).then(discard, (error) => setProblem(messageOf(error)));
  };
  const reset = () => {
    setSeats(offer.standard.seats);
    setWanted({});
  };
  return (
    <Sheet title="Players and house rules" onClose={putAside} onDiscard={discard}>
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
