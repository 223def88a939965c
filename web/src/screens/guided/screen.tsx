/** The table over a guided game, with the teacher's words above it. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GuidedGame, Scene } from "../../../generated/routes";
import type { Game } from "../../engine/opening";
import { _, inLanguage } from "../../language/words";
import { TableScreen } from "../../table/table-screen";
import { announce } from "../../ui/announce";
import { route } from "../../ui/route";
import { withFullStop } from "../../ui/words";
import { Ending } from "./ending";
import { remember } from "./memory";
import { ScriptSource } from "./source";
import { Teacher } from "./teacher";
import "./learn.css";

const GUIDED_GAMES: Record<Game, () => Promise<{ default: unknown }>> = {
  dice: () => import("../../../generated/dice-guided.json"),
  cards: () => import("../../../generated/cards-guided.json"),
};

// Asked for before the engine starts, whose download would otherwise hold it up.
const { screen, section } = route.value;
if (screen === "learn" && (section === "dice" || section === "cards")) {
  GUIDED_GAMES[section]().catch(() => {});
}

export function GuidedScreen({ game }: { game: Game }) {
  const [guided, setGuided] = useState<GuidedGame | "failed" | null>(null);
  useLayoutEffect(() => {
    GUIDED_GAMES[game]().then(
      (file) => setGuided(inLanguage(`${game}-guided`, file.default as GuidedGame)),
      () => setGuided("failed"),
    );
  }, [game]);
  if (guided === "failed") {
    return (
      <p class="page" role="alert">
        {_("The guided game could not be loaded. Check the connection and reload.")}
      </p>
    );
  }
  return guided && <GuidedTable game={game} guided={guided} />;
}

function GuidedTable({ game, guided }: { game: Game; guided: GuidedGame }) {
  const source = useMemo(() => new ScriptSource(guided.scenes), [guided]);
  const scene = source.scene.value;
  const { result } = scene.view;
  useEffect(() => {
    if (result) remember(game, "finished");
  }, [result]);
  useNarration(scene);
  const teacher = (
    <Teacher
      game={game}
      words={source.words.value}
      progress={source.progress.value}
      onTakeBack={scene.back === null ? undefined : source.takeBack}
    />
  );
  return (
    <TableScreen
      source={source}
      kind="learning"
      head={teacher}
      ending={result && <Ending result={result} offers={guided.offers} />}
    />
  );
}

/** Reads out what happened, and whichever of the teacher's words are new. */
function useNarration({ view, words }: Scene): void {
  const { note, result, turn } = view;
  useEffect(() => announce(result ? `${note} ${withFullStop(result.headline)}` : note), [turn]);
  useEffect(() => announce(words.told), [words.told]);
  useEffect(() => announce(words.asked), [words.asked, view.phase === "person" && turn]);
}
