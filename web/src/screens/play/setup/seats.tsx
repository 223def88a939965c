import { useRef } from "preact/hooks";
import type { GameOffer, SeatSetup } from "../../../../generated/routes";
import { _ } from "../../../language/words";
import { Choice } from "../../../ui/controls";
import { byLadder } from "../opponent-menu";

export function seatCounts({ seats: [fewest, most] }: GameOffer): number[] {
  return Array.from({ length: most - fewest + 1 }, (_, extra) => fewest + extra);
}

/** New seats are filled with the kind of bot that is already at the table. */
export function resized(seats: SeatSetup[], count: number): SeatSetup[] {
  const bot = seats.find((seat) => seat.bot)?.bot ?? "house";
  return Array.from({ length: count }, (_, number) => seats[number] ?? { name: "", bot });
}

interface SeatFieldsProps {
  offer: GameOffer;
  ladder: readonly string[];
  seats: SeatSetup[];
  onChange: (seats: SeatSetup[]) => void;
}

export function SeatFields({ offer, ladder, seats, onChange }: SeatFieldsProps) {
  const change = (number: number, to: Partial<SeatSetup>) =>
    onChange(seats.map((seat, other) => (other === number ? { ...seat, ...to } : seat)));
  // Seats that are taken away come back as they were.
  const known = useRef(seats);
  known.current = [...seats, ...known.current.slice(seats.length)];
  const { rungs, others } = byLadder(offer, ladder);
  const option = ({ value, title }: (typeof rungs)[number]) => (
    <option key={value} value={value}>
      {title}
    </option>
  );
  return (
    <div class="setup-seats">
      <Choice
        legend={_("Seats")}
        options={seatCounts(offer).map((value) => ({ value, title: String(value) }))}
        value={seats.length}
        onChange={(count) => onChange(resized(known.current, count))}
      />
      {seats.map((seat, number) => (
        <div class="setup-seat" key={number}>
          <select
            aria-label={_("Seat {seat} player", { seat: number + 1 })}
            value={seat.bot ?? ""}
            onChange={(event) => change(number, { bot: event.currentTarget.value || null })}
          >
            <option value="">{_("Person")}</option>
            <optgroup label={_("Computer, weakest first")}>{rungs.map(option)}</optgroup>
            <optgroup label={_("More")}>{others.map(option)}</optgroup>
          </select>
          <input
            aria-label={_("Seat {seat} name", { seat: number + 1 })}
            placeholder={seat.bot ? _("Computer’s name") : _("Person’s name")}
            dir="auto"
            autocomplete="off"
            value={seat.name}
            onInput={(event) => change(number, { name: event.currentTarget.value })}
          />
        </div>
      ))}
    </div>
  );
}
