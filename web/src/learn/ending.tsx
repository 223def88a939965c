import type { LessonOffer, TableResult } from "../../generated/routes";
import { restart, twoHanded } from "../play/actions";
import { sessions } from "../play/session";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { useSettled, useSingleTap } from "../ui/timing";
import "../ui/panel.css";

/** Goes to the table at once: if the engine is still loading, the game follows it there. */
function take({ setup: { game, rules } }: LessonOffer): void {
  void restart(sessions[game], (setup) => ({ ...twoHanded(setup), rules }));
  location.replace(`#/${game}`);
}

export function Ending({ result, offers }: { result: TableResult; offers: LessonOffer[] }) {
  const settled = useSettled();
  const once = useSingleTap();
  return (
    <section class="result panel won" aria-labelledby="result-headline">
      <h2 id="result-headline" tabIndex={-1} data-focus="first">
        <Icon name="trophy" />
        {result.headline}
      </h2>
      <div class="next-games">
        {offers.map((offer) => (
          <Button
            key={offer.title}
            kind="gold"
            aria-disabled={!settled}
            onClick={() => settled && once(() => take(offer))}
          >
            {offer.title} <small>{offer.line}</small>
          </Button>
        ))}
      </div>
    </section>
  );
}
