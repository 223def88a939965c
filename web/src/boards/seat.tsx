/** A player's place at either table: in a list on a phone, and round the table on a large screen. */
import type { ComponentChildren } from "preact";
import { _ } from "../language/words";
import { Emblem } from "../ui/emblem";
import { Icon } from "../ui/icon";
import type { BoardSeat } from "./props";
import "./seat.css";

/** Where a seat stands, from 0 to 1 across and down. Play goes clockwise from the near edge. */
export function standsAt(seat: number, near: number, seats: number): { x: number; y: number } {
  const others = seats - 1;
  const side = others >= 5 ? [0.68, 0.24] : others >= 2 ? [0.44] : [];
  const far = others - 2 * side.length;
  const places = [
    { x: 0.5, y: 1 },
    ...side.map((y) => ({ x: 0, y })),
    ...Array.from({ length: far }, (_, place) => ({ x: (place + 1) / (far + 1), y: 0 })),
    ...side.toReversed().map((y) => ({ x: 1, y })),
  ];
  return places[(seat - near + seats) % seats] ?? { x: 0.5, y: 1 };
}

/** "Player 2" is told from "Player 1" by its number, which Japanese writes with no space. */
export function initialOf(name: string): string {
  return name.match(/\W(\d)$/)?.[1] ?? [...name][0] ?? "";
}

interface SeatProps {
  seats: BoardSeat[];
  number: number;
  near: number;
  won: boolean;
  children: ComponentChildren;
}

export function Seat({ seats, number, near, won, children }: SeatProps) {
  const { name = "", bot, toMove, away } = seats[number] ?? {};
  const { x, y } = standsAt(number, near, seats.length);
  return (
    <li
      class={`seat${toMove ? " to-move" : ""}${won ? " won" : ""}${number === near ? " near" : ""}`}
      style={{ "--x": x, "--y": y, "--seat": number }}
      data-seat={number}
      data-away={away || undefined}
    >
      <span class="portrait" aria-hidden="true">
        {bot ? <Emblem bot={bot} /> : <span class="initial" data-initial={initialOf(name)} />}
        {won && <Icon name="crown" />}
      </span>
      {/* Translators: this player has lost their connection to the room. */}
      <bdi class="shortened">{name}</bdi> {away && <em class="away">{_("Away")}</em>} {children}
    </li>
  );
}
