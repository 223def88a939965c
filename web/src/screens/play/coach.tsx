import { RollCounts } from "../../boards/dice/fairness";
import { useSettledSave } from "../../device/use-settled-save";
import { useRoute } from "../../engine/use-route";
import { _ } from "../../language/words";
import { Moves } from "../../table/moves";
import { Button } from "../../ui/button";
import { MenuItem, Sheet } from "../../ui/sheet";
import type { TableSheetProps } from "./sheets";

export function CoachMenu({ session, open, close, closing }: TableSheetProps) {
  const view = session.view.value;
  const friends = view.seats.filter((seat) => !seat.bot).length > 1;
  const undo = friends ? _("Undo the last move that any of you made.") : _("Undo your last move.");
  const aid =
    view.seats.length === 2
      ? _("Marks your cards that hold your rival up, and lays out theirs. It counts as help.")
      : _("Marks your cards that hold a rival up. It counts as help.");
  return (
    <Sheet title={_("Coach")} onClose={close}>
      <MenuItem
        title={_("Hint")}
        line={_("The best move here, and why.")}
        disabled={view.phase !== "person"}
        onClick={closing(session.hint)}
      />
      {session.game === "cards" && (
        <MenuItem
          title={view.aided ? _("Stop marking blocks") : _("Mark my blocks")}
          line={view.aided ? _("The game stays off the record.") : aid}
          disabled={!view.aided && view.phase === "over"}
          onClick={closing(() => session.aid(!view.aided))}
        />
      )}
      <MenuItem
        title={_("Take back")}
        line={session.game === "dice" ? [undo, _("The dice stay the same.")].join(" ") : undo}
        disabled={!view.can_take_back}
        onClick={closing(session.takeBack)}
      />
      <MenuItem
        title={_("Why did it play that?")}
        line={
          view.why_is_a_hint
            ? _(
                "The house computer’s arithmetic. It shows some of its cards, so it counts as a hint.",
              )
            : _("The house computer’s arithmetic.")
        }
        disabled={!view.can_ask_why}
        onClick={() => session.why().then(() => open("note"))}
      />
      {session.game === "dice" && (
        <MenuItem
          title={_("Are the dice fair?")}
          line={_("This game’s rolls against what chance allows.")}
          onClick={() => open("fairness")}
        />
      )}
      <MenuItem
        title={_("Review")}
        line={
          view.result ? _("Every move, judged.") : _("Every move, judged, once the game is over.")
        }
        disabled={!view.result}
        onClick={() => location.assign(`#/${session.game}/review`)}
      />
      <p class="fine-print">{_("A game with a hint or a take-back stays out of your record.")}</p>
    </Sheet>
  );
}

export function CoachSheet({ session, close }: TableSheetProps) {
  const note = session.coach.value;
  if (!note) {
    return (
      <Sheet title={_("Coach")} onClose={close}>
        <p>{_("The coach has no answer for this position.")}</p>
      </Sheet>
    );
  }
  return (
    <Sheet title={note.headline} onClose={close}>
      <p>{note.reason}</p>
      <Moves game={session.game} moves={note.options} />
      {note.second_opinion && (
        <p class="second-opinion">
          <b>{_("Second opinion.")}</b> {note.second_opinion}
        </p>
      )}
      {note.basis && <p class="fine-print">{note.basis}</p>}
      <Button kind="primary" onClick={close}>
        {_("Back to the game")}
      </Button>
    </Sheet>
  );
}

export function FairnessSheet({ session, close }: TableSheetProps) {
  const save = useSettledSave(session);
  const { value: report, error } = useRoute("study.fairness", save ? { save } : null);
  return (
    <Sheet title={_("Are the dice fair?")} onClose={close}>
      <p>{error ?? report?.verdict ?? _("Counting…")}</p>
      {report && report.seats.length > 0 && <RollCounts seats={report.seats} />}
      <p class="fine-print">
        {_(
          "Every seat rolls with your browser’s cryptographic generator. No opponent can see or steer a roll. Only a daily’s rolls are fixed, by its date.",
        )}
      </p>
    </Sheet>
  );
}
