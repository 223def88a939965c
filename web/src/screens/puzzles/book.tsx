/** Every puzzle, by game and level, with how far the player has got. */

import type { PuzzleSet, PuzzleShelf } from "../../../generated/routes";
import { useLedger } from "../../device/use-ledger";
import { number } from "../../language/figures";
import { _, ngettext } from "../../language/words";
import { Card } from "../../ui/card";
import { Die } from "../../ui/die";
import { Icon } from "../../ui/icon";
import { linkTo } from "./address";
import "./book.css";

const STANDINGS = {
  new: { mark: "", told: (puzzle: string) => _("{puzzle}, not tried", { puzzle }) },
  tried: { mark: "•", told: (puzzle: string) => _("{puzzle}, tried", { puzzle }) },
  solved: { mark: "✓", told: (puzzle: string) => _("{puzzle}, solved", { puzzle }) },
  clean: {
    mark: "★",
    told: (puzzle: string) => _("{puzzle}, solved at the first try", { puzzle }),
  },
};
const NAMES = {
  // Translators: a numbered puzzle, and which game it is from.
  cards: (number: number) => _("{number}. Cards", { number }),
  dice: (number: number) => _("{number}. Dice", { number }),
};
const ABOUT = {
  cards: _("Both hands face up. Play the ending out, and beat Perfect."),
  dice: _("Roll or stop? Here a rule of thumb gets it wrong."),
};

function Art({ game }: { game: PuzzleShelf["game"] }) {
  return (
    <div class={`puzzle-art of-${game}`} aria-hidden="true">
      {game === "cards"
        ? ["6S", "7H", "8C"].map((card) => <Card key={card} card={card} />)
        : [5, 3].map((face) => <Die key={face} face={face} />)}
    </div>
  );
}

function Tiles({ set, named }: { set: PuzzleSet; named?: boolean }) {
  return (
    <ul class={named ? "puzzle-tiles named" : "puzzle-tiles"}>
      {set.puzzles.map(({ address, game, number: place, standing }) => {
        const name = named ? NAMES[game](place) : number(place);
        const { mark, told } = STANDINGS[standing];
        return (
          <li key={address}>
            <a href={linkTo(address)} data-standing={standing} aria-label={told(name)}>
              {name}
              {mark && <i data-mark={mark} />}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function Level({ set, place }: { set: PuzzleSet; place: number }) {
  const total = set.puzzles.length;
  return (
    <details class="puzzle-level">
      <summary>
        <b class="puzzle-ring" style={{ "--share": set.solved / total }}>
          {set.next ? number(place) : "✓"}
        </b>
        <span>
          <strong>{set.title}</strong> <span class="fine-print">{set.line}</span>
        </span>{" "}
        <small>{_("{solved} of {total}", { solved: set.solved, total })}</small>
        <Icon name="down" />
      </summary>
      <Tiles set={set} />
    </details>
  );
}

function Shelf({ shelf }: { shelf: PuzzleShelf }) {
  return (
    <section class="puzzle-shelf" aria-label={shelf.title}>
      <header class="felt">
        <h2>{shelf.title}</h2>
        <p>{ABOUT[shelf.game]}</p>
        <Art game={shelf.game} />
        <div class="button-row">
          {shelf.next && (
            <a class="button" href={linkTo(shelf.next)}>
              {shelf.solved ? _("Next puzzle") : _("Start")} <Icon name="next" />
            </a>
          )}
          <span>
            {ngettext("{n} of {total} solved", "{n} of {total} solved", shelf.solved, {
              total: shelf.total,
            })}
          </span>
        </div>
      </header>
      {shelf.levels.map((set, place) => (
        <Level key={set.title} set={set} place={place + 1} />
      ))}
    </section>
  );
}

function Mistakes() {
  const { value, error } = useLedger("puzzles.mistakes", {});
  const set = value?.view;
  const none = _("None yet. When a choice costs you a two-player game, it comes back here.");
  return (
    <section
      class="puzzle-shelf mistakes"
      aria-labelledby="own-mistakes"
      aria-busy={!set && !error}
    >
      <h2 id="own-mistakes">{_("Your mistakes")}</h2>
      <p class="fine-print">
        {error ?? (!set ? _("Looking through your games…") : set.puzzles.length ? set.line : none)}
      </p>
      {set && set.puzzles.length > 0 && <Tiles set={set} named />}
    </section>
  );
}

export function Book() {
  const { value, error } = useLedger("puzzles.book", {});
  const book = value?.view;
  return (
    <div class="page puzzle-book">
      <h1 class="visually-hidden">{_("Puzzles")}</h1>
      {!book && <p role="status">{error ?? _("Opening…")}</p>}
      {book && book.best_streak > 0 && (
        <p class="puzzle-streak">
          <span>{_("★ Right first time, in a row: {streak}", { streak: book.streak })}</span>{" "}
          <span>{_("Best: {streak}", { streak: book.best_streak })}</span>
        </p>
      )}
      {book?.shelves.map((shelf) => (
        <Shelf key={shelf.game} shelf={shelf} />
      ))}
      {book && <Mistakes />}
    </div>
  );
}
