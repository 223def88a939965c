/** The ways onto the analysis board: by a position's address, from the table, or from Records. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Review } from "../../../generated/routes";
import { sessions } from "../../device/session";
import { useLedger } from "../../device/use-ledger";
import { useSettledSave } from "../../device/use-settled-save";
import type { Game } from "../../engine/opening";
import { useRoute } from "../../engine/use-route";
import { _ } from "../../language/words";
import { replaceAddress } from "../../ui/history";
import { route } from "../../ui/route";
import { Actions, type Retry, SetUp } from "./actions";
import { analysisAddress } from "./address";
import { AnalysisBoard, openingPlace } from "./board";
import { Explorer, type Subject } from "./explorer";

function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page analysis">
      <h1 class="visually-hidden">{title}</h1>
      {children}
    </div>
  );
}

function useExplorer(subject: Subject, at: number | null): Explorer {
  return useMemo(() => {
    const explorer = new Explorer(subject);
    explorer.open(at);
    return explorer;
  }, []);
}

/** The board with no review, once the engine has read its subject. */
function Explored({ explorer }: { explorer: Explorer }) {
  const refusal = explorer.refusal.value;
  if (refusal) {
    return (
      <>
        <h2>{_("This position cannot be opened")}</h2>
        <p role="alert">{refusal}</p>
        <div class="analysis-actions">
          <SetUp game={explorer.subject.game} position={explorer.subject.position ?? ""} />
          <a class="button" href={`#/${explorer.subject.game}/analysis`}>
            {_("Start afresh")}
          </a>
        </div>
      </>
    );
  }
  if (!explorer.view.value) return <p role="status">{_("Opening…")}</p>;
  return <AnalysisBoard explorer={explorer} actions={<Actions explorer={explorer} />} />;
}

/** The address follows the position on show. */
function Position({ subject, at }: { subject: Subject; at: number }) {
  const explorer = useExplorer(subject, at);
  const position = explorer.view.value?.position;
  useEffect(() => {
    const isStillHere = location.hash.startsWith(`#/${subject.game}/analysis`);
    if (position && isStillHere) replaceAddress(analysisAddress(subject.game, position));
  }, [position]);
  return <Explored explorer={explorer} />;
}

function Fresh({ game }: { game: Game }) {
  const { value: position, error } = useRoute("analysis.fresh", { game });
  if (!position) return <p role="status">{error ?? _("Opening…")}</p>;
  return <Position subject={{ game, position }} at={0} />;
}

let arrivals = 0;

export function PositionScreen({ game }: { game: Game }) {
  const { query } = route.value;
  // Each arrival starts anew, even at the address that the last one began with.
  const key = useMemo(() => ++arrivals, [query]);
  const position = query.get("position")?.trim();
  const moves = query.get("moves") ?? "";
  const at = Number.parseInt(query.get("at") ?? "", 10) || 0;
  return (
    <Page title={_("Analysis board")}>
      {position ? (
        <Position key={key} subject={{ game, position, moves }} at={at} />
      ) : (
        <Fresh key={key} game={game} />
      )}
    </Page>
  );
}

function useTablesSave(game: Game): string | null {
  const session = sessions[game];
  useEffect(() => session.open(), [session]);
  return useSettledSave(session);
}

function SoFar({ subject }: { subject: Subject }) {
  return <Explored explorer={useExplorer(subject, null)} />;
}

/** The game at the table, as far as it has got. */
export function LiveScreen({ game }: { game: Game }) {
  const save = useTablesSave(game);
  return (
    <Page title={_("Analysis board")}>
      {save ? <SoFar subject={{ game, save }} /> : <p role="status">{_("Opening…")}</p>}
    </Page>
  );
}

function Reviewed(props: { subject: Subject; review: Review; isPast: boolean }) {
  const { subject, review, isPast } = props;
  const explorer = useExplorer(subject, openingPlace(review));
  const retry: Retry = (moves) =>
    sessions[subject.game].rewind(review.first_turn + moves, isPast ? subject.save : undefined);
  const actions = <Actions explorer={explorer} retry={retry} />;
  return <AnalysisBoard review={review} explorer={explorer} actions={actions} />;
}

interface ReviewProps {
  game: Game;
  deal: number | null;
  save?: string | null;
  isPast: boolean;
  problem?: string;
}

function Reviewing({ game, deal, save, isPast, problem }: ReviewProps) {
  const { value: review, error } = useRoute("study.review", save ? { save, deal } : null);
  return (
    <Page title={_("Review")}>
      {review && save ? (
        <Reviewed subject={{ game, save, deal }} review={review} isPast={isPast} />
      ) : (
        <p role="status">{problem ?? error ?? _("Going over every move…")}</p>
      )}
    </Page>
  );
}

/** The review of the game at the table, or of one of its deals. */
export function ReviewScreen({ game, deal }: { game: Game; deal: number | null }) {
  return <Reviewing game={game} deal={deal} save={useTablesSave(game)} isPast={false} />;
}

/** The review of one of the latest games. It comes to the table only to be tried again. */
export function PastGameScreen({ game, entry }: { game: Game; entry: string }) {
  const { value, error } = useLedger("records.recall", { key: entry });
  return <Reviewing game={game} deal={null} save={value?.text} isPast problem={error} />;
}
