/** The puzzles' addresses. Their screens are fetched when first wanted. */
import { _ } from "../language/words";
import type { Game } from "../play/opening";
import { Lazy } from "../ui/lazy";

const TITLES = {
  cards: {
    numbered: (number: string) => _("Card puzzle {number}", { number }),
    own: _("Your card mistake"),
  },
  dice: {
    numbered: (number: string) => _("Dice puzzle {number}", { number }),
    own: _("Your dice mistake"),
  },
};

const load = () => import("./screen");

export function puzzlePlace(section: string, name: string) {
  if ((section !== "cards" && section !== "dice") || !name) {
    return {
      title: _("Puzzles"),
      content: (
        <Lazy key="puzzles" load={load}>
          {({ Book }) => <Book />}
        </Lazy>
      ),
    };
  }
  const game: Game = section;
  const address = `${game}/${name}`;
  return {
    title: name.startsWith("mistake-") ? TITLES[game].own : TITLES[game].numbered(name),
    back: { href: "#/puzzles", label: _("All puzzles") },
    game,
    content: (
      <Lazy key="puzzles" load={load}>
        {({ Puzzle }) => <Puzzle key={address} game={game} address={address} />}
      </Lazy>
    ),
  };
}
