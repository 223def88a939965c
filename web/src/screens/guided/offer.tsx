import { useMemo } from "preact/hooks";
import { sessions } from "../../device/session";
import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";
import { IconButton } from "../../ui/button";
import { hasAnswered, isNewcomer, remember } from "./memory";
import "./offer.css";

/** A strip above the app bar. It outstays the first move, so that no table shifts under a finger. */
export function GuidedOffer({ game }: { game: Game }) {
  const arrivedNew = useMemo(() => isNewcomer(game), [game]);
  if (!arrivedNew || hasAnswered(game)) return null;
  const { result, worth_keeping } = sessions[game].view.value;
  if (result || !(worth_keeping || isNewcomer(game))) return null;
  const dismiss = () => {
    remember(game, "dismissed");
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  return (
    <aside class="learn-offer" aria-label={_("Guided game")}>
      <a href={`#/learn/${game}`}>
        <span class="shortened">{_("New here?")}</span> <b>{_("Learn in a minute")}</b>
      </a>
      <IconButton icon="close" label={_("No thanks")} onClick={dismiss} />
    </aside>
  );
}
