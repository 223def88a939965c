/** The puzzles' addresses. Their screens are fetched when first wanted. */

import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";
import { Lazy } from "../../ui/lazy";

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
  const [number = ""] = name.split("-");
  return {
    title: number === "mistake" ? TITLES[game].own : TITLES[game].numbered(number),
    back: { href: "#/puzzles", label: _("All puzzles") },
    game,
    content: (
      <Lazy key="puzzles" load={load}>
        {({ Puzzle }) => <Puzzle key={address} game={game} address={address} />}
      </Lazy>
    ),
  };
}
