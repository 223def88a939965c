import type { NextGameOffer, TableResult } from "../../../generated/routes";
import { restart, twoHanded } from "../../device/actions";
import { sessions } from "../../device/session";
import { Button } from "../../ui/button";
import { arrivesUnasked } from "../../ui/guard";
import { Icon } from "../../ui/icon";
import "../../ui/panel.css";

/** Goes to the table at once: if the engine is still loading, the game follows it there. */
function take({ setup: { game, rules } }: NextGameOffer): void {
  void restart(sessions[game], (setup) => ({ ...twoHanded(setup), rules }));
  location.replace(`#/${game}`);
}

export function Ending({ result, offers }: { result: TableResult; offers: NextGameOffer[] }) {
  return (
    <section class="result panel won" aria-labelledby="result-headline" ref={arrivesUnasked}>
      <h2 id="result-headline" tabIndex={-1} data-focus="first">
        <Icon name="trophy" />
        {result.headline}
      </h2>
      <div class="next-games">
        {offers.map((offer) => (
          <Button key={offer.title} kind="gold" onClick={() => take(offer)}>
            {offer.title} <small>{offer.line}</small>
          </Button>
        ))}
      </div>
    </section>
  );
}
