/** What opens over a room's table. */

import { useEffect, useState } from "preact/hooks";
import type { RoomNews } from "../../generated/routes";
import { RuleLines } from "../guide/how-to-play";
import { _ } from "../language/words";
import { Replay } from "../review/replay";
import { Button } from "../ui/button";
import { messageOf } from "../ui/notices";
import { Sheet } from "../ui/sheet";
import type { RoomLink, RoomProps } from "./link";
import { Invitation, JoinForm, People } from "./people";

type SheetProps = RoomProps & { close: () => void };

/** Asked once, so that it stays as it is when the next game begins. */
function useAnswer<Kind extends "review" | "explain">(link: RoomLink, kind: Kind) {
  const [answer, setAnswer] = useState<RoomNews[Kind] | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    link.ask({ do: kind }, kind).then(setAnswer, (error) => setProblem(messageOf(error)));
  }, []);
  return { answer, problem };
}

export function ReviewSheet({ link, close }: SheetProps) {
  const { answer, problem } = useAnswer(link, "review");
  return (
    <Sheet title={_("Review")} onClose={close}>
      <div class="review">
        {answer ? (
          <Replay review={answer} />
        ) : (
          <p role="status">{problem || _("Going over every move…")}</p>
        )}
      </div>
    </Sheet>
  );
}

export function RulesSheet({ link, room, close }: SheetProps) {
  const { answer, problem } = useAnswer(link, "explain");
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
  const toLobby = () => (over || sure ? link.tell({ do: "lobby" }).then(close) : setSure(true));
  return (
    <Sheet title={_("Room {code}", { code: room.code })} onClose={close}>
      <JoinForm {...props} />
      <People {...props} />
      {room.leads && (over || room.is_maker) && (
        <Button onClick={toLobby}>
          {over
            ? _("Change the game or the seats")
            : sure
              ? _("Yes, end it for everyone")
              : _("End this game")}
        </Button>
      )}
      <Invitation {...props} />
    </Sheet>
  );
}
