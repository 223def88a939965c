/** Connects either game's board to its session, and puts the toolbar and its sheets around it. */
import "./table-screen.css";
import { useEffect, useState } from "preact/hooks";
import { CardsBoard } from "../cards/board";
import { DiceBoard } from "../dice/board";
import { useFeel } from "../feel/hooks";
import { shownRules } from "../rules/offer";
import { announce } from "../ui/announce";
import { Celebration } from "../ui/celebration";
import { report } from "../ui/notices";
import { nearSeat } from "../ui/seat";
import { restart } from "./actions";
import { CoachMenu, CoachSheet, FairnessSheet } from "./coach";
import { DealMenu } from "./deal-menu";
import { useAnnouncements, useArrival, useKeptFocus } from "./hooks";
import { MoreMenu, ShelfMenu } from "./menus";
import { opening } from "./opening";
import { OpponentMenu } from "./opponent-menu";
import { useForcedMoves } from "./pacing";
import { Result } from "./result";
import { RulesSheet } from "./rules-sheet";
import { ScoresSheet } from "./scores-sheet";
import type { Session } from "./session";
import { SetupSheet } from "./setup/sheet";
import { ShareSheet } from "./share";
import type { SheetName } from "./sheets";
import { Toolbar } from "./toolbar";

const SHEETS = {
  opponent: OpponentMenu,
  deal: DealMenu,
  rules: RulesSheet,
  setup: SetupSheet,
  coach: CoachMenu,
  note: CoachSheet,
  fairness: FairnessSheet,
  scores: ScoresSheet,
  share: ShareSheet,
  shelf: ShelfMenu,
  more: MoreMenu,
};

function Board({ session }: { session: Session }) {
  const view = session.view.value;
  const { board } = view;
  const shared = {
    view,
    advised: session.coach.value?.options.filter(({ good }) => good).map(({ move }) => move) ?? [],
    waiting: session.earlyMove.value,
    near: nearSeat({ seat: null, seats: view.seats }),
    onMove: session.move,
  };
  if (board.game === "cards") {
    return (
      <CardsBoard
        {...shared}
        board={board}
        onReveal={session.reveal}
        onCover={session.load}
        onRefusal={announce}
      />
    );
  }
  const mayBust = "bust" in shownRules(opening.games.dice.rules, view.setup.rules);
  const setBust = (bust: boolean) =>
    restart(session, ({ rules }) => ({ rules: { ...rules, bust } }));
  return <DiceBoard {...shared} board={board} onBust={mayBust ? setBust : undefined} />;
}

export function TableScreen({ session }: { session: Session }) {
  const [sheet, open] = useState<SheetName | null>(null);
  const view = session.view.value;
  useEffect(() => session.open(), [session]);
  useEffect(() => (sheet ? undefined : session.runBots()), [session, sheet]);
  useArrival(session);
  useAnnouncements(view);
  useKeptFocus();
  useFeel(view);
  useForcedMoves(view, session.move, sheet !== null);
  const close = () => open(null);
  const closing = (action: () => Promise<unknown>) => () => {
    action().catch(report);
    close();
  };
  const Shown = sheet && SHEETS[sheet];
  return (
    <div
      class={`game ${session.game}-game`}
      data-game={view.id}
      data-seats={view.seats.length}
      data-phase={view.phase}
      data-turn={view.turn}
      data-won={view.result?.celebrate || undefined}
    >
      <Toolbar session={session} open={open} />
      <Board session={session} />
      {view.result && <Result session={session} result={view.result} open={open} />}
      {view.result?.celebrate && <Celebration />}
      {Shown && <Shown {...{ session, view, open, close, closing }} />}
    </div>
  );
}
