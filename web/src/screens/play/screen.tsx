/** The table over this device's own game, with the toolbar and the sheets that it opens. */
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { TableView } from "../../../generated/routes";
import { openLink, playDaily, restart } from "../../device/actions";
import type { Session } from "../../device/session";
import { opening } from "../../engine/opening";
import { shownRules } from "../../table/rules/offer";
import { ScoresSheet } from "../../table/scores-sheet";
import { TableScreen } from "../../table/table-screen";
import { report } from "../../ui/notices";
import { route } from "../../ui/route";
import { CoachMenu, CoachSheet, FairnessSheet } from "./coach";
import { DealMenu } from "./deal-menu";
import { HintLine } from "./hint-line";
import { MoreMenu, ShelfMenu } from "./menus";
import { OpponentMenu } from "./opponent-menu";
import { Result } from "./result";
import { RulesSheet } from "./rules-sheet";
import { SetupSheet } from "./setup/sheet";
import { ShareSheet } from "./share";
import type { SheetName, TableSheetProps } from "./sheets";
import { PlayToolbar } from "./toolbar";

function OwnScores({ session, close }: TableSheetProps) {
  const review = (deal: number) => location.assign(`#/cards/review/${deal}`);
  return <ScoresSheet source={session} close={close} onReview={review} />;
}

const SHEETS = {
  opponent: OpponentMenu,
  deal: DealMenu,
  rules: RulesSheet,
  setup: SetupSheet,
  coach: CoachMenu,
  note: CoachSheet,
  fairness: FairnessSheet,
  scores: OwnScores,
  share: ShareSheet,
  shelf: ShelfMenu,
  more: MoreMenu,
};

/** Acts on `#/GAME/link/TOKEN` and `#/GAME/daily/DAY`, then leaves the plain address. */
function useArrival(session: Session): void {
  const { section, detail } = route.value;
  useEffect(() => {
    const daily = section === "daily";
    if (!daily && section !== "link") return;
    const address = location.hash;
    const arriving = daily ? playDaily(session, detail || undefined) : openLink(session, detail);
    void arriving.then(() => {
      if (location.hash === address) location.replace(`#/${session.game}`);
    });
  }, [session, section, detail]);
}

interface PlayScreenProps {
  session: Session;
  /** On a variant's page, its opening view. Give each variant's screen a key of its own. */
  offer?: TableView;
}

export function PlayScreen({ session, offer }: PlayScreenProps) {
  // While rendering, so that no frame shows the game that the offer stands in for.
  const withdraw = useMemo(() => offer && session.offer(offer), [session, offer]);
  useLayoutEffect(() => withdraw, [withdraw]);
  const [sheet, open] = useState<SheetName | null>(null);
  const { setup, result } = session.view.value;
  const note = session.coach.value;
  useArrival(session);
  const close = () => open(null);
  const closing = (action: () => Promise<unknown>) => () => {
    action().catch(report);
    close();
  };
  const mayBust = "bust" in shownRules(opening.games[session.game].rules, setup.rules);
  const setBust = (bust: boolean) =>
    restart(session, ({ rules }) => ({ rules: { ...rules, bust } }));
  const Shown = sheet && SHEETS[sheet];
  return (
    <>
      <TableScreen
        source={session}
        head={<PlayToolbar session={session} open={open} />}
        ending={result && <Result session={session} result={result} open={open} />}
        hint={note?.line && <HintLine note={note} onDetails={() => open("note")} />}
        paused={sheet !== null}
        sharing={{ onReveal: session.reveal, onCover: session.load }}
        onBust={mayBust ? setBust : undefined}
      />
      {Shown && <Shown {...{ session, open, close, closing }} />}
    </>
  );
}
