import type { CardBoard } from "../../../generated/routes";
import { _, ngettext } from "../../language/words";
import { CardBack } from "../../ui/card";
import type { BoardProps } from "../props";
import { Seat } from "../seat";
import "./seats.css";

/** The viewer against one rival, with no score to keep. The table before the deal is one too. */
export function isDuel({ board, seats, gameId, viewer, play }: BoardProps<CardBoard>): boolean {
  const hasOwnSeat = viewer !== null && !play?.onCover;
  return seats.length === 2 && !board.sheet && (hasOwnSeat || !gameId);
}

/** Stands in a message for the one part of it that is drawn. */
const FIGURE = "\0";

/** A figure for the eye, within a whole phrase for a screen reader. */
function Spoken({ phrase, figure }: { phrase: string; figure?: string | number }) {
  const [before, after] = phrase
    .split(FIGURE)
    .map((words) => words && <span class="visually-hidden">{words}</span>);
  return (
    <>
      {before}
      {figure}
      {after}
    </>
  );
}

/** In a duel, the opponent alone; at a larger or shared table, everyone in playing order. */
export function Seats(props: BoardProps<CardBoard>) {
  const { board, seats, gameId, turn, near } = props;
  const alone = isDuel(props);
  const shown = alone ? 1 : seats.length;
  const columns = shown > 4 ? Math.ceil(shown / 2) : shown;
  return (
    <ul
      class={`seats${alone ? " alone" : ""}${gameId ? "" : " undealt"}`}
      aria-label={_("Players")}
      style={{ "--columns": columns }}
    >
      {seats.map((_seat, number) => {
        if (alone && number === near) return null;
        const size = board.hand_sizes[number] ?? 0;
        const passes = board.passes[number] ?? 0;
        const cards = size ? ngettext("{n} card", "{n} cards", size, { n: FIGURE }) : FIGURE;
        // Translators: read aloud after a player's cards and passes: their score in the match.
        const total = _(", total {score}", { score: FIGURE });
        return (
          <Seat key={number} {...{ seats, number, near }} won={board.winners.includes(number)}>
            <span class="fan">
              {[...Array(size).keys()].map((place) => (
                <span key={place}>
                  <CardBack />
                </span>
              ))}
            </span>
            <b>
              <Spoken phrase={cards} figure={board.standings[number] || size} />
            </b>
            {!alone && (
              <small>
                <span class={passes ? undefined : "no-passes"}>
                  {ngettext("{n} pass", "{n} passes", passes)}
                </span>
                {board.sheet?.rows.length ? (
                  <span class="total">
                    <Spoken phrase={total} figure={board.sheet.totals[number]} />
                  </span>
                ) : null}
              </small>
            )}
            {board.just_passed && number === board.last_mover && (
              <span key={turn} class="said" aria-hidden="true">
                {_("Pass")}
              </span>
            )}
          </Seat>
        );
      })}
    </ul>
  );
}
