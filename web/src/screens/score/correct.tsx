/** Every roll and stop so far, and the form that corrects one of them. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { DiceSheetView, ListedEntry } from "../../../generated/routes";
import { useRoute } from "../../engine/use-route";
import { _ } from "../../language/words";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { messageOf } from "../../ui/notices";
import { Sheet } from "../../ui/sheet";
import { FACES } from "./dice";
import { change } from "./keeper";

const OPTIONS = FACES.map((value) => ({ value, title: String(value) }));

function EntryForm(props: { entry: ListedEntry; dice: number; onDone: () => void }) {
  const { entry, dice, onDone } = props;
  const [faces, setFaces] = useState(
    Array.from({ length: dice }, (_, die) => entry.faces[die] ?? 1),
  );
  const [asked, setAsked] = useState<{ question: string; events: string[] } | null>(null);
  const [problem, setProblem] = useState("");
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>(":checked, button")?.focus(), [asked]);
  const correct = async (events: string[], sure = false) => {
    try {
      const { question } = await change({ do: "correct", entry: entry.number, events, sure });
      if (question) return setAsked({ question, events });
      onDone();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const roll = faces.join("-");
  if (asked) {
    return (
      <div class="score-setup" ref={form}>
        <p role="alert">{asked.question}</p>
        <div class="button-row">
          <Button onClick={() => setAsked(null)}>{_("Leave it as it is")}</Button>
          <Button kind="primary" onClick={() => correct(asked.events, true)}>
            {_("Save the correction")}
          </Button>
        </div>
      </div>
    );
  }
  return (
    <div class="score-setup" ref={form}>
      {faces.map((face, die) => (
        <Choice
          key={die}
          legend={_("Die {n}", { n: die + 1 })}
          options={OPTIONS}
          value={face}
          onChange={(to) => setFaces(faces.map((old, other) => (other === die ? to : old)))}
        />
      ))}
      <p class="problem" role="alert">
        {problem}
      </p>
      <Button kind="primary" onClick={() => correct([roll])}>
        {_("Change it to {roll}", { roll })}
      </Button>
      <Button onClick={() => correct([roll, entry.event])}>
        {_("Add a missed {roll} before it", { roll })}
      </Button>
      {entry.faces.length > 0 && (
        <Button onClick={() => correct(["stop"])}>{_("Change it to a stop")}</Button>
      )}
      <Button onClick={() => correct([])}>{_("Remove it")}</Button>
    </div>
  );
}

export function CorrectSheet(props: { stored: string; dice: DiceSheetView; close: () => void }) {
  const { stored, dice, close } = props;
  const { value: turns, error } = useRoute("score.turns", { stored });
  const [chosen, choose] = useState<{ name: string; entry: ListedEntry } | null>(null);
  const { board } = dice.table;
  const done = () => {
    close();
    announce(_("Corrected."));
  };
  if (chosen && board.game === "dice") {
    return (
      <Sheet title={`${chosen.name}: ${chosen.entry.label}`} onClose={close}>
        <EntryForm entry={chosen.entry} dice={board.dice} onDone={done} />
      </Sheet>
    );
  }
  const hasNone = turns?.length === 0;
  return (
    <Sheet title={_("Correct an entry")} onClose={close}>
      <p role="status">
        {error ?? (hasNone ? _("Nothing has been entered yet.") : _("The latest turn is first."))}
      </p>
      {[...(turns ?? [])].reverse().map(({ name, entries, ending }) => (
        <fieldset class="score-turn" key={entries[0]?.number}>
          <legend>
            <bdi>{name}</bdi> <span class="fine-print">{ending}</span>
          </legend>
          {entries.map((entry) => (
            <Button key={entry.number} onClick={() => choose({ name, entry })}>
              {entry.label}
            </Button>
          ))}
        </fieldset>
      ))}
    </Sheet>
  );
}
