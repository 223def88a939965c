import { sessions } from "../play/session";
import { Button } from "../ui/button";
import { report } from "../ui/notices";
import { language } from "./load";
import { _ } from "./words";

/** The form of the game that this language's players know, until they have begun any. */
export function LocalGameOffer() {
  const offer = language.bundle?.local_game;
  const session = offer && sessions[offer.setup.game];
  const view = session?.view.value;
  if (!offer || !session || !view || view.worth_keeping || view.result) return null;
  const play = async () => {
    location.assign(`#/${session.game}`);
    await session.load();
    await session.start(offer.setup);
  };
  return (
    <Button kind="primary local-game" onClick={() => play().catch(report)}>
      {_("Play {game}", { game: offer.title })}
    </Button>
  );
}
