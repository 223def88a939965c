/** The table over a room's game, with the room's own toolbar, result and sheets. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { TableResult, TableView } from "../../../generated/routes";
import { number } from "../../language/figures";
import { _ } from "../../language/words";
import { ScoresSheet } from "../../table/scores-sheet";
import { TableScreen } from "../../table/table-screen";
import { Tool, Toolbar } from "../../table/toolbar";
import { announce } from "../../ui/announce";
import { ResultPanel } from "../../ui/result-panel";
import { ownPlace, type RoomProps } from "./link";
import { Reactions } from "./reactions";
import { PeopleSheet, ReviewSheet, RulesSheet } from "./sheets";
import { RoomSource } from "./source";
import { awaitedNames, TurnTimer, useNudges, useWayOn } from "./waiting";
import "./table.css";

type TableProps = RoomProps & { view: TableView };
type SheetName = "people" | "rules" | "review" | "scores";
type Open = (sheet: SheetName) => void;

function RoomResult(props: TableProps & { result: TableResult; open: Open }) {
  const { link, room, view, result, open } = props;
  const own = ownPlace(room);
  const next = view.phase === "over" ? _("Rematch") : _("Next deal");
  const going = own && !own.ready && !own.bot;
  const actions = [
    going && { label: next, run: () => link.tell({ do: "ready" }) },
    !going &&
      room.leads && { label: own ? _("Start now") : next, run: () => link.tell({ do: "start" }) },
    { label: _("Review"), run: () => open("review") },
    view.board.sheet && { label: _("Scores"), run: () => open("scores") },
  ];
  const names = awaitedNames(room);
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
        {names ? _("Waiting for {names}.", { names }) : own?.ready && _("Starting in a moment…")}
      </p>
    </ResultPanel>
  );
}

/** Whose turn it is, or the one thing that needs doing if a seat is stuck or this guest has none. */
function Prompt({ link, room, view, open }: TableProps & { open: Open }) {
  const own = ownPlace(room);
  const wayOn = useWayOn({ link, room });
  const absent = view.seats.find(({ away, to_move }) => away && to_move);
  const urgent = (label: string, action: () => unknown) => (
    <button type="button" class="room-prompt urgent" onClick={action}>
      <span class="shortened">{label}</span>
    </button>
  );
  useEffect(() => absent && announce(_("{name} is away.", { name: absent.name })), [absent?.name]);
  if (own?.bot) return urgent(_("Take my seat back"), () => link.tell({ do: "take-seat-back" }));
  if (wayOn && !(absent && room.leads)) return urgent(wayOn.label, wayOn.run);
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

function RoomToolbar(props: TableProps & { open: Open }) {
  const { open } = props;
  return (
    <Toolbar
      subtitle={
        <>
          <Prompt {...props} />
          <TurnTimer {...props} />
        </>
      }
    >
      <Tool icon="people" label={_("People")} onClick={() => open("people")} />
      <Tool icon="guide" label={_("Rules")} onClick={() => open("rules")} />
    </Toolbar>
  );
}

export function RoomTable(props: TableProps) {
  const { link, view } = props;
  const source = useMemo(() => new RoomSource(link, view), [link]);
  const [sheet, open] = useState<SheetName | null>(null);
  // A deal that is tapped on the score sheet is reviewed in the sheet's place.
  const [deal, setDeal] = useState<number | null>(null);
  const close = () => open(null);
  useNudges(props.room);
  useTurnInTitle(view.phase === "person");
  return (
    <>
      <TableScreen
        source={source}
        kind="in-room"
        head={<RoomToolbar {...props} open={open} />}
        ending={view.result && <RoomResult {...props} result={view.result} open={open} />}
        paused={!link.connected.value}
      />
      {sheet === "people" && <PeopleSheet {...props} close={close} />}
      {sheet === "rules" && <RulesSheet {...props} close={close} />}
      {sheet === "review" && <ReviewSheet {...props} close={close} />}
      {sheet === "scores" && deal === null && (
        <ScoresSheet source={source} close={close} onReview={setDeal} />
      )}
      {deal !== null && <ReviewSheet {...props} deal={deal} close={() => setDeal(null)} />}
      <Reactions {...props} />
    </>
  );
}
