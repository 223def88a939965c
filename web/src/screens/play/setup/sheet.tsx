import { useState } from "preact/hooks";
import type { SeatSetup } from "../../../../generated/routes";
import { opening } from "../../../engine/opening";
import { useRoute } from "../../../engine/use-route";
import { _ } from "../../../language/words";
import { RuleForm } from "../../../table/rules/form";
import { type Rules, shownRules } from "../../../table/rules/offer";
import { Button } from "../../../ui/button";
import { messageOf } from "../../../ui/notices";
import { Sheet } from "../../../ui/sheet";
import type { TableSheetProps } from "../sheets";
import { SeatFields } from "./seats";
import "./setup.css";

/** Forms that Back or Escape closed, by the game that was on the table. */
const drafts = new Map<string, { seats: SeatSetup[]; wanted: Rules }>();
/** The last form of each game, so that rules which were hidden come back as they were. */
const lastWanted = new Map<string, Rules>();

export function SetupSheet({ session, close }: TableSheetProps) {
  const offer = opening.games[session.game];
  const { id, setup, ladder } = session.view.value;
  const table = `${session.game} ${id}`;
  const draft = drafts.get(table);
  const [seats, setSeats] = useState(draft?.seats ?? setup.seats);
  const [wanted, setWanted] = useState(
    draft?.wanted ?? { ...lastWanted.get(session.game), ...shownRules(offer.rules, setup.rules) },
  );
  const [problem, setProblem] = useState("");
  const rules = shownRules(offer.rules, wanted);
  const unnamed = seats.map(() => ({ name: "", bot: null }));
  const asked = useRoute("table.ladder", { setup: { ...setup, rules, seats: unnamed } });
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
    lastWanted.set(session.game, wanted);
    session
      .start({ ...setup, seats, rules })
      .then(discard, (error) => setProblem(messageOf(error)));
  };
  const reset = () => {
    setSeats(offer.standard.seats);
    setWanted({});
  };
  return (
    <Sheet title={_("Players and house rules")} onClose={putAside} onDiscard={discard}>
      <form class="setup" noValidate onSubmit={submit} onInput={() => setProblem("")}>
        <SeatFields
          offer={offer}
          ladder={asked.value ?? ladder}
          seats={seats}
          onChange={setSeats}
        />
        <RuleForm fields={offer.rules} wanted={wanted} onChange={setWanted} />
        <div class="setup-foot">
          <p class="problem" role="alert">
            {problem}
          </p>
          <Button onClick={reset}>{_("Defaults")}</Button>
          <Button type="submit" kind="primary">
            {_("Start game")}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
