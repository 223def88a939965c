/** What opens over a room's table. */

import { useEffect, useState } from "preact/hooks";
import type { RoomCommand, RoomNews } from "../../../generated/routes";
import { _ } from "../../language/words";
import { RuleLines } from "../../table/how-to-play";
import { Button } from "../../ui/button";
import { messageOf } from "../../ui/notices";
import { Sheet } from "../../ui/sheet";
import { AnalysisBoard } from "../analysis/shared";
import { JoinForm } from "./join";
import type { RoomLink, RoomProps } from "./link";
import { Invitation, LockSwitch, People } from "./people";
import { ReactionButtons } from "./reactions";

type SheetProps = RoomProps & { close: () => void };

/** Asked once, so that it stays as it is when the next game begins. */
function useAnswer<Kind extends "review" | "explain">(
  link: RoomLink,
  command: RoomCommand & { do: Kind },
) {
  const [answer, setAnswer] = useState<RoomNews[Kind] | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    link.ask<Kind>(command, command.do).then(setAnswer, (error) => setProblem(messageOf(error)));
  }, []);
  return { answer, problem };
}

/** Without a `deal`, it reviews the game or the deal that has just ended. */
export function ReviewSheet({ link, deal, close }: SheetProps & { deal?: number }) {
  const { answer, problem } = useAnswer(link, { do: "review", deal });
  return (
    <Sheet title={_("Review")} onClose={close}>
      <div class="analysis">
        {answer ? (
          <AnalysisBoard review={answer} />
        ) : (
          <p role="status">{problem || _("Going over every move…")}</p>
        )}
      </div>
    </Sheet>
  );
}

export function RulesSheet({ link, room, close }: SheetProps) {
  const { answer, problem } = useAnswer(link, { do: "explain" });
  return (
    <Sheet title={_("Rules")} onClose={close}>
      <p class="fine-print" role="status">
        {problem || room.title}
      </p>
      {answer && <RuleLines lines={answer.lines} />}
    </Sheet>
  );
}

export function PeopleSheet({ close, ...props }: SheetProps) {
  const { link, room } = props;
  const [sure, setSure] = useState(false);
  const over = room.table?.phase === "over" || room.class_board?.is_over;
  // Leaving a class game erases its scores, even once it is over.
  const losesScores = !over || room.class_board !== null;
  const toLobby = () =>
    sure || !losesScores ? link.tell({ do: "lobby" }).then(close) : setSure(true);
  return (
    <Sheet title={_("Room {code}", { code: room.code })} onClose={close}>
      <JoinForm {...props} />
      {room.table && room.you !== null && <ReactionButtons {...props} close={close} />}
      <People {...props} />
      {room.leads && (over || room.is_maker) && (
        <Button onClick={toLobby}>
          {over && !sure
            ? _("Change the game or the seats")
            : sure
              ? _("Yes, end it for everyone")
              : _("End this game")}
        </Button>
      )}
      <Invitation {...props} />
      <LockSwitch {...props} />
    </Sheet>
  );
}
