import { useState } from "preact/hooks";
import { _ } from "../language/words";
import { type Game, opening } from "../play/opening";
import { RuleForm } from "../rules/form";
import { shownRules } from "../rules/offer";
import { Button } from "../ui/button";
import { Choice } from "../ui/controls";
import { messageOf } from "../ui/notices";
import { MenuItem, SheetButton } from "../ui/sheet";
import type { RoomProps } from "./link";
import { Invitation, JoinForm, People } from "./people";

const GAMES = (["dice", "cards"] as const).map((value) => ({
  value,
  title: opening.games[value].title,
}));
/** A class has no target to reach, and no next player to give points to. */
const NOT_FOR_A_CLASS = ["target", "gift"];

function RulesForm({ link, room, close }: RoomProps & { close: () => void }) {
  const [game, setGame] = useState<Game>(room.game);
  const [wanted, setWanted] = useState(room.rules);
  const [problem, setProblem] = useState("");
  const fields = opening.games[game].rules.filter(
    ({ name }) => room.kind === "table" || !NOT_FOR_A_CLASS.includes(name),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    link
      .ask({ do: "rules", game, rules: shownRules(fields, wanted) }, "view")
      .then(close, (error) => setProblem(messageOf(error)));
  };
  return (
    <form class="setup" noValidate onSubmit={submit} onInput={() => setProblem("")}>
      {room.kind === "table" && (
        <Choice legend={_("Game")} options={GAMES} value={game} onChange={setGame} />
      )}
      <RuleForm fields={fields} wanted={wanted} onChange={setWanted} />
      <div class="setup-foot">
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button type="submit" kind="primary">
          {_("Done")}
        </Button>
      </div>
    </form>
  );
}

function AddBot({ link, room }: RoomProps) {
  const seated = room.places.flatMap(({ is_person, bot }) => (bot && !is_person ? [bot] : []));
  return (
    <SheetButton
      label={_("Add a bot")}
      title={_("Add a bot")}
      disabled={room.places.length >= room.capacity}
    >
      {(close) =>
        opening.games[room.game].bots.map(({ value, title, line }) => (
          <MenuItem
            key={value}
            title={title}
            line={line}
            onClick={() => link.tell({ do: "bots", bots: [...seated, `${value}`] }).then(close)}
          />
        ))
      }
    </SheetButton>
  );
}

export function Lobby(props: RoomProps) {
  const { link, room } = props;
  return (
    <div class="page lobby" data-kind={room.kind} data-leads={room.leads || link.watches}>
      <h1>{room.kind === "class" ? _("Whole-class game") : room.title}</h1>
      <JoinForm {...props} />
      <Invitation {...props} />
      <div class="lobby-seats">
        <People {...props} />
        {room.leads ? (
          <>
            <div class="button-row">
              {room.kind === "table" && <AddBot {...props} />}
              <SheetButton label={_("House rules")} title={_("House rules")}>
                {(close) => <RulesForm {...props} close={close} />}
              </SheetButton>
              <Button
                kind="primary"
                disabled={room.obstacle !== ""}
                onClick={() => link.tell({ do: "start" })}
              >
                {_("Start")}
              </Button>
            </div>
            <p class="fine-print" role="status">
              {room.obstacle}
            </p>
          </>
        ) : (
          <p role="status">{_("Waiting for the room’s maker to start.")}</p>
        )}
        {room.kind === "table" && !link.watches && (
          <p class="fine-print">
            <a href={`#/room/${room.code}/watch`} target="_blank" rel="noopener">
              {_("Watch on a big screen")}
            </a>
          </p>
        )}
      </div>
    </div>
  );
}
