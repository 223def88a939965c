/** What the two game screens share: the toolbar, its sheets, and the life of the session. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableView } from "../../generated/routes";
import { DealMenu } from "../cards/deal-menu";
import { ScoreSheet } from "../cards/score-sheet";
import { FairnessSheet } from "../dice/fairness";
import { Icon } from "../ui/icon";
import { CoachMenu, CoachSheet } from "./coach";
import { useAnnouncements, useArrival, useKeptFocus } from "./hooks";
import { MoreMenu, OpponentMenu, ShelfMenu } from "./menus";
import type { Session } from "./session";
import { SetupSheet } from "./setup/sheet";
import { ShareSheet } from "./share";
import type { OpenSheet, SheetName } from "./sheets";
import "./frame.css";

const SHEETS = {
  opponent: OpponentMenu,
  deal: DealMenu,
  setup: SetupSheet,
  coach: CoachMenu,
  note: CoachSheet,
  fairness: FairnessSheet,
  scores: ScoreSheet,
  share: ShareSheet,
  shelf: ShelfMenu,
  more: MoreMenu,
};

interface FrameProps {
  session: Session;
  children: (view: TableView, open: OpenSheet) => ComponentChildren;
}

function Toolbar({ session, open }: { session: Session; open: OpenSheet }) {
  const view = session.view.value;
  const bots = [...new Set(view.seats.flatMap((seat) => seat.bot ?? []))];
  const coached = view.marked !== "" && !view.result;
  return (
    <div class="toolbar">
      <button type="button" onClick={() => open(bots.length ? "opponent" : "setup")}>
        <span class="visually-hidden">Opponent: </span>
        <span class="shortened">{bots.length > 1 ? "Mixed" : (bots[0] ?? "Friends")}</span>
        <Icon name="down" />
      </button>
      <button type="button" onClick={() => open(view.cards ? "deal" : "setup")}>
        {view.cards ? "Deal" : "Rules"}
      </button>
      <button type="button" onClick={() => open("coach")}>
        Coach
      </button>
      {coached && (
        <button
          type="button"
          class="compact"
          aria-label="Hint"
          aria-disabled={view.phase !== "person"}
          onClick={() => view.phase === "person" && session.hint().then(() => open("note"))}
        >
          <Icon name="hint" />
        </button>
      )}
      <button type="button" class="compact" aria-label="More" onClick={() => open("more")}>
        <Icon name="more" />
      </button>
    </div>
  );
}

export function Frame({ session, children }: FrameProps) {
  const [sheet, open] = useState<SheetName | null>(null);
  const view = session.view.value;
  useEffect(() => session.open(), [session]);
  useEffect(() => (sheet ? undefined : session.runBots()), [session, sheet]);
  useArrival(session);
  useAnnouncements(view);
  useKeptFocus();
  const Shown = sheet && SHEETS[sheet];
  return (
    <div
      class={`game ${session.game}-game`}
      data-game={view.id}
      data-phase={view.phase}
      data-turn={view.turn}
    >
      <Toolbar session={session} open={open} />
      {children(view, open)}
      {Shown && <Shown session={session} open={open} close={() => open(null)} />}
    </div>
  );
}
