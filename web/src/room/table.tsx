/** Connects either game's board to a room. */

import { useEffect, useState } from "preact/hooks";
import type { TableResult, TableView } from "../../generated/routes";
import { CardsBoard } from "../cards/board";
import { DiceBoard } from "../dice/board";
import { useFeel } from "../feel/hooks";
import { _, listed, number } from "../language/words";
import { useAnnouncements, useKeptFocus } from "../play/hooks";
import { useForcedMoves } from "../play/pacing";
import { ScoresSheet } from "../play/scores-sheet";
import { announce } from "../ui/announce";
import { Celebration } from "../ui/celebration";
import { Icon } from "../ui/icon";
import { ResultPanel } from "../ui/result-panel";
import { ownPlace, type RoomProps } from "./link";
import { PeopleSheet, ReviewSheet, RulesSheet } from "./sheets";
import "./table.css";

type TableProps = RoomProps & { view: TableView };
const SHEETS = { people: PeopleSheet, rules: RulesSheet, review: ReviewSheet, scores: ScoresSheet };
type Open = (sheet: keyof typeof SHEETS) => void;

function RoomResult(props: TableProps & { result: TableResult; open: Open }) {
  const { link, room, view, result, open } = props;
  const own = ownPlace(room);
  const awaited = room.places.filter((it) => it.in_game && !(it.bot || it.away || it.ready));
  const next = view.phase === "over" ? _("Rematch") : _("Next deal");
  const going = own && !own.ready && !own.bot;
  const actions = [
    going && { label: next, run: () => link.tell({ do: "ready" }) },
    !going &&
      room.leads && { label: own ? _("Start now") : next, run: () => link.tell({ do: "start" }) },
    { label: _("Review"), run: () => open("review") },
    view.board.sheet && { label: _("Scores"), run: () => open("scores") },
  ];
  const names = listed(awaited.map(({ name }) => name));
  return (
    <ResultPanel result={result} actions={actions} quiet={false}>
      {view.phase === "over" && (
        <ul class="games-won" aria-label={_("Games won")}>
          {room.places.map(({ id, name, wins }) => (
            <li key={id}>
              <bdi class="shortened">{name}</bdi> <b>{number(wins)}</b>
            </li>
          ))}
        </ul>
      )}
      <p role="status">
        {room.places.some(({ ready }) => ready) &&
          awaited.length > 0 &&
          _("Waiting for {names}.", { names })}
      </p>
    </ResultPanel>
  );
}

/** Whose turn it is, or the one thing that needs doing if a seat is stuck or this guest has none. */
function Prompt({ link, room, view, open }: TableProps & { open: Open }) {
  const own = ownPlace(room);
  const absent = view.seats.find(({ away, to_move }) => away && to_move);
  const urgent = (label: string, action: () => unknown) => (
    <button type="button" class="room-prompt urgent" onClick={action}>
      <span class="shortened">{label}</span>
    </button>
  );
  useEffect(() => absent && announce(_("{name} is away.", { name: absent.name })), [absent?.name]);
  if (own?.bot) return urgent(_("Take my seat back"), () => link.tell({ do: "take-seat-back" }));
  if (absent) return urgent(_("{name} is away", { name: absent.name }), () => open("people"));
  if (!own && !link.watches && !room.is_maker) return urgent(_("Join in"), () => open("people"));
  return (
    <b class="room-prompt">
      <span class="shortened">{view.prompt}</span>
    </b>
  );
}

/** For a phone that is lying on the table, or a tab that is out of sight. */
function useTurnInTitle(yours: boolean): void {
  useEffect(() => {
    if (!yours) return;
    const usual = document.title;
    document.title = ["●", _("Your turn")].join(" ");
    return () => {
      if (document.title.startsWith("●")) document.title = usual;
    };
  }, [yours]);
}

export function RoomTable(props: TableProps) {
  const { link, room, view } = props;
  const { board, result } = view;
  const [sheet, open] = useState<keyof typeof SHEETS | null>(null);
  const move = (move: string) => link.tell({ do: "move", move });
  useAnnouncements(view);
  useKeptFocus();
  useFeel(view, { callsYourTurn: true });
  useForcedMoves(view, move, !link.connected.value);
  useTurnInTitle(view.phase === "person");
  const shared = { view, advised: [], waiting: null, onMove: move };
  const Shown = sheet && SHEETS[sheet];
  // A sheet stands outside the table, whose styles would otherwise reach the review's board.
  return (
    <>
      <div
        class={`game ${room.game}-game in-room`}
        data-game={view.id}
        data-seats={view.seats.length}
        data-phase={view.phase}
        data-turn={view.turn}
        data-watching={view.seat === null}
        data-won={result?.celebrate || undefined}
      >
        <div class="toolbar">
          <button type="button" onClick={() => open("people")}>
            {_("People")} <Icon name="down" />
          </button>
          <Prompt {...props} open={open} />
          <button type="button" class="compact" onClick={() => open("rules")}>
            {_("Rules")}
          </button>
        </div>
        {board.game === "cards" ? (
          <CardsBoard {...shared} board={board} onRefusal={announce} />
        ) : (
          <DiceBoard {...shared} board={board} />
        )}
        {result && <RoomResult {...props} result={result} open={open} />}
        {result?.celebrate && <Celebration />}
      </div>
      {Shown && <Shown {...props} close={() => open(null)} />}
    </>
  );
}
