/** The puzzles' addresses. Their screens are fetched when first wanted. */
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../play/opening";

const TITLES = {
  cards: { numbered: (n: string) => `Card puzzle ${n}`, own: "Your card mistake" },
  dice: { numbered: (n: string) => `Dice puzzle ${n}`, own: "Your dice mistake" },
};

function Lazy({ game, name }: { game?: Game; name?: string }) {
  const [screens, setScreens] = useState<typeof import("./screen") | "failed" | null>(null);
  useEffect(() => {
    import("./screen").then(setScreens, () => setScreens("failed"));
  }, []);
  if (!screens) return null;
  if (screens === "failed") {
    return <p class="page">The puzzles could not be loaded. Check the connection and reload.</p>;
  }
  if (!game) return <screens.Book />;
  return <screens.Puzzle key={`${game}/${name}`} game={game} address={`${game}/${name}`} />;
}

export function puzzlePlace(section: string, name: string) {
  if ((section !== "cards" && section !== "dice") || !name) {
    return { title: "Puzzles", content: <Lazy /> };
  }
  const game: Game = section;
  return {
    title: name.startsWith("mistake-") ? TITLES[game].own : TITLES[game].numbered(name),
    back: { href: "#/puzzles", label: "All puzzles" },
    game,
    content: <Lazy game={game} name={name} />,
  };
}
