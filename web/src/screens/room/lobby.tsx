import { useEffect, useState } from "preact/hooks";
import { type Game, opening } from "../../engine/opening";
import { _, ngettext } from "../../language/words";
import { RuleForm } from "../../table/rules/form";
import { shownRules } from "../../table/rules/offer";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { catchLostFocus } from "../../ui/focus";
import { messageOf } from "../../ui/notices";
import { MenuItem, SheetButton } from "../../ui/sheet";
import { JoinForm } from "./join";
import type { RoomProps } from "./link";
import { Invitation, LockSwitch, People } from "./people";
import { useNudges, useWayOn } from "./waiting";

const GAMES = (["dice", "cards"] as const).map((value) => ({
  value,
  title: opening.games[value].title,
}));
/** A class has no target to reach, and no next player to give points to. */
const NOT_FOR_A_CLASS = ["target", "gift"];
const TURN_SECONDS = [0, 30, 60, 120] as const;

function timerTitle(seconds: number): string {
  return seconds ? ngettext("{n} second", "{n} seconds", seconds) : _("No timer");
}

function timerLine(seconds: number): string {
  if (!seconds) return "";
  return ngettext(
    "After {n} second without a move, a bot takes the seat until its owner takes it back.",
    "After {n} seconds without a move, a bot takes the seat until its owner takes it back.",
    seconds,
  );
}

function RulesForm({ link, room, close }: RoomProps & { close: () => void }) {
  const [game, setGame] = useState<Game>(room.game);
  const [wanted, setWanted] = useState(room.rules);
  const [seconds, setSeconds] = useState(room.turn_seconds);
  const [problem, setProblem] = useState("");
  const fields = opening.games[game].rules.filter(
    ({ name }) => room.kind === "table" || !NOT_FOR_A_CLASS.includes(name),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    link
      .ask({ do: "rules", game, rules: shownRules(fields, wanted), turn_seconds: seconds }, "view")
      .then(close, (error) => setProblem(messageOf(error)));
  };
  return (
    <form class="setup" noValidate onSubmit={submit} onInput={() => setProblem("")}>
      {room.kind === "table" && (
        <Choice legend={_("Game")} options={GAMES} value={game} onChange={setGame} />
      )}
      <p class="switching-cost" role="status">
        {game !== room.game && room.cost_of_switching.join(" ")}
      </p>
      <RuleForm fields={fields} wanted={wanted} onChange={setWanted} />
      {room.kind === "table" && (
        <Choice
          legend={_("Turn timer")}
          options={TURN_SECONDS.map((value) => ({
            value,
            title: timerTitle(value),
            line: timerLine(value),
          }))}
          value={seconds}
          onChange={setSeconds}
        />
      )}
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

/** For all but the leader. If the leader does not heed a nudge, they can start the game. */
function WaitingToStart(props: RoomProps) {
  const { link, room } = props;
  const leader = room.places.find(({ leads }) => leads);
  const nudge = useWayOn(props);
  const start = { label: _("Start now"), run: () => link.tell({ do: "start" }) };
  const wayOn = room.wait.may_start ? start : nudge;
  return (
    <>
      <p role="status">
        {leader
          ? _("Waiting for {name} to start.", { name: leader.name })
          : _("Waiting for the room’s maker to start.")}
      </p>
      {wayOn && !room.obstacle && <Button onClick={wayOn.run}>{wayOn.label}</Button>}
    </>
  );
}

export function Lobby(props: RoomProps) {
  const { link, room } = props;
  useNudges(room);
  // Joining takes away the form, and removing someone takes away their button.
  useEffect(catchLostFocus, [room.you, room.places.length]);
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
          <WaitingToStart {...props} />
        )}
        {room.turn_seconds > 0 && <p class="fine-print">{timerLine(room.turn_seconds)}</p>}
        <LockSwitch {...props} />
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
