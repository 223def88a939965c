/** The usual review of a game with real dice. Nothing here leads to this device's own table. */
import { useMemo } from "preact/hooks";
import type { Review } from "../../../generated/routes";
import { useRoute } from "../../engine/use-route";
import { _ } from "../../language/words";
import { AnalysisBoard, Explorer, openingPlace } from "../analysis/shared";

function Reviewed({ save, review }: { save: string; review: Review }) {
  const explorer = useMemo(() => {
    const made = new Explorer({ game: "dice", save, deal: null });
    made.open(openingPlace(review));
    return made;
  }, []);
  return <AnalysisBoard review={review} explorer={explorer} />;
}

export function DiceReview({ save }: { save: string }) {
  const { value: review, error } = useRoute("study.review", { save });
  return (
    <div class="page analysis">
      <h1 class="visually-hidden">{_("Review")}</h1>
      {review ? (
        <Reviewed save={save} review={review} />
      ) : (
        <p role="status">{error ?? _("Going over every move…")}</p>
      )}
    </div>
  );
}
