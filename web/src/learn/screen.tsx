/** A guided game on the real boards. The build has played every line of it, so it needs no engine. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Lesson, Scene, Words } from "../../generated/routes";
import { CardsBoard } from "../cards/board";
import { DiceBoard } from "../dice/board";
import { useFeel } from "../feel/hooks";
import { _, inLanguage } from "../language/words";
import { useKeptFocus } from "../play/hooks";
import type { Game } from "../play/opening";
import { paceBot } from "../play/pacing";
import { route } from "../shell/route";
import { announce } from "../ui/announce";
import { Celebration } from "../ui/celebration";
import { withFullStop } from "../ui/words";
import { Ending } from "./ending";
import { remember } from "./memory";
import { Teacher } from "./teacher";
import "./learn.css";

const LESSONS: Record<Game, () => Promise<{ default: unknown }>> = {
  dice: () => import("../../generated/dice-lesson.json"),
  cards: () => import("../../generated/cards-lesson.json"),
};

// Asked for before the engine starts, whose download would otherwise hold it up.
const { screen, section } = route.value;
if (screen === "learn" && (section === "dice" || section === "cards")) {
  LESSONS[section]().catch(() => {});
}

export function LearnScreen({ game }: { game: Game }) {
  const [lesson, setLesson] = useState<Lesson | "failed" | null>(null);
  useLayoutEffect(() => {
    LESSONS[game]().then(
      (file) => setLesson(inLanguage(`${game}-lesson`, file.default as Lesson)),
      () => setLesson("failed"),
    );
  }, [game]);
  if (lesson === "failed") {
    return (
      <p class="page" role="alert">
        {_("The guided game could not be loaded. Check the connection and reload.")}
      </p>
    );
  }
  return lesson && <GuidedGame game={game} lesson={lesson} />;
}

function GuidedGame({ game, lesson }: { game: Game; lesson: Lesson }) {
  // A reply answers a tap that left the game where it was.
  const [{ place, reply }, setMoment] = useState<{ place: number; reply?: Words }>({ place: 0 });
  const scene = lesson.scenes[place] as Scene;
  const { view, then, back } = scene;
  const { board, result } = view;
  const goTo = (place: number) => setMoment({ place });
  const answer = (tap: string, lead = "") => {
    const reply = scene.replies[tap];
    if (reply) setMoment({ place, reply });
    announce([lead, reply?.told, reply?.asked].join(" ").trim());
  };
  const onMove = (move: string) => {
    const next = scene.moves[move];
    if (next === undefined) answer(move);
    else goTo(next);
  };

  useEffect(() => {
    if (result) remember(game, "finished");
    if (then === null) return;
    return paceBot(view.pause, false, (pause, wanted) => pause.then(() => wanted() && goTo(then)));
  }, [place]);
  useNarration(scene);
  useKeptFocus();
  useFeel(view);

  const shared = { view, advised: scene.advised, waiting: null, onMove };
  return (
    <div
      class={`game ${game}-game learning`}
      data-seats={view.seats.length}
      data-phase={view.phase}
      data-turn={view.turn}
    >
      <Teacher
        game={game}
        words={reply ?? scene.words}
        progress={lesson.scenes[back ?? place]?.progress ?? 0}
        onTakeBack={back === null ? undefined : () => goTo(back)}
      />
      {board.game === "dice" ? (
        <DiceBoard {...shared} board={board} />
      ) : (
        <CardsBoard
          {...shared}
          board={board}
          onRefusal={(objection) => answer("locked", objection)}
        />
      )}
      {result && <Ending result={result} offers={lesson.offers} />}
      {result && <Celebration />}
    </div>
  );
}

/** Reads out what happened, and whichever of the teacher's words are new. */
function useNarration({ view, words }: Scene): void {
  const { note, result, turn } = view;
  useEffect(() => announce(result ? `${note} ${withFullStop(result.headline)}` : note), [turn]);
  useEffect(() => announce(words.told), [words.told]);
  useEffect(() => announce(words.asked), [words.asked, view.phase === "person" && turn]);
}
